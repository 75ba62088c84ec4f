import { messageOf, type Message } from '@agent-panel/domain/core';
import { setDigest, type WantedListings } from '@agent-panel/validation/import';
import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import type { Caller } from '../../platform/access/caller';
import { connect, type DatabaseSettings } from '../../platform/database/connect';
import type { ErrorCode } from '../../platform/http/error-codes';
import { HttpError, type Fault } from '../../platform/http/http-error';
import { readLeadFile } from './history/read-lead-file';
import { importFile } from './import-file';
import { undoImport } from './import-history';
import { scopeOf } from './import-scope';
import { findMembersOwn } from './members-own';
import { nativeDigest } from './native-digest';
import { compactJson, findOwnListings } from './own-listings';
import type { TaskContext } from './task-context';

setDigest(nativeDigest);

/** As text, so that the server's thread only passes it on. */
const findListings = async (
  { db }: TaskContext,
  { caller, isForFirm, wanted }: { caller: Caller; isForFirm: boolean; wanted: WantedListings },
): Promise<string> =>
  compactJson([
    ...(await findOwnListings(db, await scopeOf(db, caller, isForFirm), wanted)),
    ...(await findMembersOwn(db, caller, wanted)),
  ]);

const TASKS = { importFile, undoImport, findListings, readLeadFile };

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface Task {
  name: TaskName;
  input: unknown;
  database: DatabaseSettings;
}

/** With an outcome comes how long the task took, without the thread's own start. */
export type WorkerMessage = { tookMs?: number } & (
  | { type: 'wants-to-write' }
  | { type: 'done'; result: unknown }
  | { type: 'refused'; statusCode: number; code: ErrorCode; message: Message; errors?: Fault[] }
  | { type: 'failed'; error: Error; code: string | undefined }
);

async function runTask(port: MessagePort, { name, input, database }: Task): Promise<WorkerMessage> {
  const db = connect(database);
  async function takeWriteTurn(): Promise<void> {
    port.postMessage({ type: 'wants-to-write' } satisfies WorkerMessage);
    const [isStillWanted] = await once(port, 'message');
    if (!isStillWanted) throw new HttpError(400, 'Upload was cancelled.');
  }
  try {
    const run = TASKS[name] as (context: TaskContext, input: unknown) => Promise<unknown>;
    return { type: 'done', result: await run({ db, takeWriteTurn }, input) };
  } catch (error) {
    if (!(error instanceof HttpError))
      return {
        type: 'failed',
        error: new Error(String(error), { cause: (error as Error).stack }),
        // An error loses its other members between threads.
        code: (error as NodeJS.ErrnoException).code,
      };
    return {
      type: 'refused',
      statusCode: error.statusCode,
      code: error.code,
      message: messageOf(error),
      errors: error.errors,
    };
  } finally {
    await db.destroy();
  }
}

/** The worker's side: it takes one task at a time, and has no connection open between them. */
export function serveTasks(port: MessagePort): void {
  port.once('message', async (task: Task) => {
    const startedAt = Date.now();
    const outcome = await runTask(port, task);
    serveTasks(port);
    port.postMessage({ ...outcome, tookMs: Date.now() - startedAt } satisfies WorkerMessage);
  });
}
