import { mkdirSync, statfsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { FastifyInstance } from 'fastify';
import { connect } from '../database/connect';
import { HttpError } from './http-error';

/** Room for the largest upload, and for the database's log. */
const LEAST_FREE_BYTES = 16 * 1024 * 1024;
const NO_ROOM = [
  'ENOSPC',
  'EDQUOT',
  'EFBIG',
  'SQLITE_FULL',
  'SQLITE_IOERR_WRITE',
  'SQLITE_IOERR_SHMSIZE',
];

export interface Health {
  /** Why the server cannot take requests, or null. */
  trouble(): Promise<HttpError | null>;
  /** The same for an error that a request met, which may itself be the first sign. */
  explain(error: Error): Promise<HttpError | null>;
}

declare module 'fastify' {
  interface FastifyInstance {
    health: Health;
  }
}

const diskFull = (): HttpError =>
  new HttpError(
    503,
    "The disk of the server's data folder (DATA_DIR) is full, so nothing can be saved. Please tell an admin.",
  ).withCode('disk-full');

const lacksRoom = (error: unknown): boolean =>
  error instanceof Error &&
  (NO_ROOM.includes((error as NodeJS.ErrnoException).code ?? '') || lacksRoom(error.cause));

export function createHealth(app: FastifyInstance): Health {
  const { DATA_DIR, DATABASE_URL, bucket } = app.settings;
  // A connection of its own, so that a busy pool does not look like a database that is down.
  const db = DATABASE_URL
    ? connect(app.settings, { max: 1, connectionTimeoutMillis: 3000, query_timeout: 3000 })
    : app.db;
  if (DATABASE_URL) app.addHook('onClose', () => db.destroy());
  const usesDisk = !DATABASE_URL || !bucket;
  if (usesDisk) mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 });
  let wasFull = false;
  let probing: Promise<void> | null = null;

  /** A quota does not show in the free space, so after a failed write only a good one clears it. */
  async function probe(): Promise<void> {
    const file = path.join(DATA_DIR, 'room.part');
    await writeFile(file, Buffer.alloc(LEAST_FREE_BYTES)).then(
      () => (wasFull = false),
      () => undefined,
    );
    await rm(file, { force: true });
  }

  async function isFull(): Promise<boolean> {
    if (!usesDisk) return false;
    // At once, since the thread pool may be busy with pictures and passwords.
    const { bavail, bsize } = statfsSync(DATA_DIR);
    if (bavail * bsize < LEAST_FREE_BYTES) return true;
    if (wasFull) await (probing ??= probe().finally(() => (probing = null)));
    return wasFull;
  }

  // A select, which on SQLite does not queue behind writes.
  const unreachable = (): Promise<HttpError | null> =>
    db
      .selectNoFrom((eb) => eb.lit(1).as('one'))
      .execute()
      .then(
        () => null,
        () => new HttpError(503, 'The database is not reachable. Please try again.'),
      );

  return {
    trouble: async () => (await unreachable()) ?? ((await isFull()) ? diskFull() : null),
    async explain(error) {
      if (!lacksRoom(error)) return error instanceof HttpError ? null : unreachable();
      wasFull = true;
      app.log.error({ folder: DATA_DIR }, 'The disk is full');
      return diskFull();
    },
  };
}
