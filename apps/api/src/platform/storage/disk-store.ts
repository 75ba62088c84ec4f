import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { FileStore } from './file-store';
import { UNFINISHED } from './unfinished-files';

const ifMissing =
  <Value>(value: Value) =>
  (error: NodeJS.ErrnoException): Value => {
    if (error.code === 'ENOENT') return value;
    throw error;
  };

export function diskStore(root: string): FileStore {
  return {
    async write(key, bytes) {
      const file = path.join(root, key);
      const draft = `${file}.${randomUUID()}${UNFINISHED}`;
      await mkdir(path.dirname(file), { recursive: true });
      try {
        await writeFile(draft, bytes, { flush: true, mode: 0o600 });
        await rename(draft, file);
      } catch (error) {
        await rm(draft, { force: true });
        throw error;
      }
    },
    read(key, range) {
      const file = path.join(root, key);
      const bytes = range
        ? createReadStream(file, range).toArray().then(Buffer.concat)
        : readFile(file);
      return bytes.catch(ifMissing(null));
    },
    sizeOf: (key) => stat(path.join(root, key)).then(({ size }) => size, ifMissing(null)),
    async list(folder) {
      const entries = await readdir(path.join(root, folder), {
        recursive: true,
        withFileTypes: true,
      }).catch(ifMissing([]));
      return entries
        .filter((entry) => entry.isFile() && !entry.name.endsWith(UNFINISHED))
        .map(({ parentPath, name }) =>
          path.relative(root, path.join(parentPath, name)).replaceAll(path.sep, '/'),
        );
    },
    remove: (key) => rm(path.join(root, key), { force: true }),
  };
}
