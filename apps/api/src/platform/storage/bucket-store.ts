import type { Bucket } from '../settings/settings';
import type { FileStore } from './file-store';

export async function bucketStore({
  name,
  prefix,
  endpoint,
  region,
  accessKeyId,
  secretAccessKey,
}: Bucket): Promise<FileStore> {
  // A site on one machine never pays for loading the SDK.
  const s3 = await import('@aws-sdk/client-s3');
  const client = new s3.S3Client({
    endpoint,
    region,
    credentials: { accessKeyId, secretAccessKey },
    forcePathStyle: endpoint !== undefined,
    // Not every S3-compatible store takes the checksums that the SDK otherwise adds.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: 5000, socketTimeout: 20_000 },
  });
  const at = (key: string) => ({ Bucket: name, Key: prefix + key });

  return {
    async write(key, bytes) {
      await client.send(new s3.PutObjectCommand({ ...at(key), Body: bytes }));
    },
    async read(key, range) {
      const Range = range && `bytes=${range.start}-${range.end}`;
      try {
        const { Body } = await client.send(new s3.GetObjectCommand({ ...at(key), Range }));
        return Buffer.from((await Body?.transformToByteArray()) ?? []);
      } catch (error) {
        if (error instanceof s3.NoSuchKey) return null;
        throw error;
      }
    },
    async sizeOf(key) {
      try {
        return (await client.send(new s3.HeadObjectCommand(at(key)))).ContentLength ?? 0;
      } catch (error) {
        if (error instanceof s3.NotFound) return null;
        throw error;
      }
    },
    async list(folder) {
      const keys: string[] = [];
      for await (const { Contents = [] } of s3.paginateListObjectsV2(
        { client },
        { Bucket: name, Prefix: `${prefix}${folder}/` },
      )) {
        keys.push(
          ...Contents.flatMap(({ Key }) =>
            Key && !Key.endsWith('/') ? Key.slice(prefix.length) : [],
          ),
        );
      }
      return keys;
    },
    async remove(key) {
      await client.send(new s3.DeleteObjectCommand(at(key)));
    },
  };
}
