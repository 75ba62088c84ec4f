import { setDigest } from '@agent-panel/validation/import';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { connect, type DatabaseSettings } from '../database/connect';
import { HttpError, type Fault } from '../http/http-error';
import { exportListings } from './export-listings';
import { importFile } from './import-file';
import { undoImport } from './import-history';
import type { JobContext } from './job-context';

setDigest((...parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('base64url'),
);

const JOBS = { importFile, undoImport, exportListings };

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface Job {
  name: JobName;
  input: unknown;
  database: DatabaseSettings;
}

export type WorkerMessage =
  | { type: 'wants-to-write' }
  | { type: 'done'; result: unknown }
  | { type: 'refused'; statusCode: number; message: string; errors?: Fault[] }
  | { type: 'failed'; error: unknown };

async function runJob(port: MessagePort, { name, input, database }: Job): Promise<WorkerMessage> {
  const db = connect(database);
  async function takeWriteTurn(): Promise<void> {
    port.postMessage({ type: 'wants-to-write' } satisfies WorkerMessage);
    const [isStillWanted] = await once(port, 'message');
    if (!isStillWanted) throw new HttpError(400, 'Upload was cancelled.');
  }
  try {
    const run = JOBS[name] as (context: JobContext, input: unknown) => Promise<unknown>;
    return { type: 'done', result: await run({ db, takeWriteTurn }, input) };
  } catch (error) {
    if (!(error instanceof HttpError))
      return { type: 'failed', error: new Error(String(error), { cause: (error as Error).stack }) };
    return {
      type: 'refused',
      statusCode: error.statusCode,
      message: error.message,
      errors: error.errors,
    };
  } finally {
    await db.destroy();
  }
}

/** The worker's side: it takes one job at a time, and has no connection open between them. */
export function serveJobs(port: MessagePort): void {
  port.once('message', async (job: Job) => {
    const outcome = await runJob(port, job);
    serveJobs(port);
    port.postMessage(outcome);
  });
}
