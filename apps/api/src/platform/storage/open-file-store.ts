import { HttpError } from '../http/http-error';
import type { Settings } from '../settings/settings';
import { bucketStore } from './bucket-store';
import { diskStore } from './disk-store';
import type { FileStore } from './file-store';

declare module 'fastify' {
  interface FastifyInstance {
    files: FileStore;
  }
}

function explained<Args extends unknown[], Result>(
  action: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  return (...args) =>
    action(...args).catch((cause: unknown) => {
      throw Object.assign(
        new HttpError(503, 'The file store is not available. Please try again.'),
        { cause },
      );
    });
}

export async function openFileStore({
  bucket,
  DATA_DIR,
}: Pick<Settings, 'bucket' | 'DATA_DIR'>): Promise<FileStore> {
  const { write, read, sizeOf, list, remove } = bucket
    ? await bucketStore(bucket)
    : diskStore(DATA_DIR);
  return {
    write: explained(write),
    read: explained(read),
    sizeOf: explained(sizeOf),
    list: explained(list),
    remove: explained(remove),
  };
}
