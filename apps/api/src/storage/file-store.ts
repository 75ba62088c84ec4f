import { HttpError } from '../http/http-error';
import type { Settings } from '../settings';
import { bucketStore } from './bucket-store';
import { diskStore } from './disk-store';

/** Media and releases, by keys such as `media/<file>`. A key's content never changes. */
export interface FileStore {
  /** Resolves once the whole file is durable. No reader ever sees a part of it. */
  write(key: string, bytes: Buffer): Promise<void>;
  /** Null if there is no such file. */
  read(key: string): Promise<Buffer | null>;
  /** The keys under a folder, such as `media`. */
  list(folder: string): Promise<string[]>;
  remove(key: string): Promise<void>;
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
  const { write, read, list, remove } = bucket ? await bucketStore(bucket) : diskStore(DATA_DIR);
  return {
    write: explained(write),
    read: explained(read),
    list: explained(list),
    remove: explained(remove),
  };
}
