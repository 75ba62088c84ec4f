import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { HttpError } from '../../platform/http/http-error';
import { removeUnfinished, UNFINISHED } from '../../platform/storage/unfinished-files';

const PREFIX = 'agent-panel-upload-';

export interface IncomingFile {
  path: string;
  size: number;
  hash: string;
}

function explain(cause: NodeJS.ErrnoException): never {
  if (cause.syscall !== 'open' && cause.syscall !== 'write') throw cause;
  const message = "The server's temporary folder is full, or cannot be written to.";
  throw Object.assign(new HttpError(503, message), { cause });
}

/** An upload waits for its turn on disk, so that any number can wait. */
export async function withIncomingFile<Result>(
  content: Readable,
  work: (file: IncomingFile) => Promise<Result>,
): Promise<Result> {
  const file = path.join(tmpdir(), PREFIX + randomUUID() + UNFINISHED);
  const hash = createHash('sha256');
  const saved = createWriteStream(file, { flags: 'wx', mode: 0o600 });
  try {
    await pipeline(
      content,
      async function* (chunks: AsyncIterable<Buffer>) {
        for await (const chunk of chunks) {
          hash.update(chunk);
          yield chunk;
        }
      },
      saved,
    ).catch(explain);
    return await work({ path: file, size: saved.bytesWritten, hash: hash.digest('hex') });
  } finally {
    await rm(file, { force: true });
  }
}

/** Those that a killed server left. */
export const removeStaleIncoming = (): Promise<void> => removeUnfinished(tmpdir(), PREFIX);
