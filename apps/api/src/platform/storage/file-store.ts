/** The remotes' builds. Backups and the purge of unfinished files go through it too. */
export const RELEASES_FOLDER = 'releases';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Media and releases, by keys such as `media/<file>`. A key's content never changes. */
export interface FileStore {
  /** Resolves once the whole file is durable. No reader ever sees a part of it. */
  write(key: string, bytes: Buffer): Promise<void>;
  /** Null if there is no such file. A range must lie within the file, and nothing else is fetched. */
  read(key: string, range?: ByteRange): Promise<Buffer | null>;
  /** In bytes. Null if there is no such file. */
  sizeOf(key: string): Promise<number | null>;
  /** The keys under a folder, such as `media`. */
  list(folder: string): Promise<string[]>;
  remove(key: string): Promise<void>;
}
