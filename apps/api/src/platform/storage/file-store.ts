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
