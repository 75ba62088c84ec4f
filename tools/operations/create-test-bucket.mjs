// Waits until the store named by the TEST_S3_ variables takes writes, in a bucket that this creates.
import { setTimeout } from 'node:timers/promises';
import { CreateBucketCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';

const {
  TEST_S3_ENDPOINT: endpoint,
  TEST_S3_BUCKET: Bucket,
  TEST_S3_ACCESS_KEY_ID: accessKeyId,
  TEST_S3_SECRET_ACCESS_KEY: secretAccessKey,
} = process.env;
const client = new S3Client({
  endpoint,
  region: 'us-east-1',
  forcePathStyle: true,
  credentials: { accessKeyId, secretAccessKey },
});

async function whenReady(command, attemptsLeft = 120) {
  try {
    await client.send(command);
  } catch (error) {
    if (attemptsLeft === 0) throw error;
    await setTimeout(1000);
    await whenReady(command, attemptsLeft - 1);
  }
}

await whenReady(new CreateBucketCommand({ Bucket }));
await whenReady(new PutObjectCommand({ Bucket, Key: 'ready', Body: 'ready' }));
