import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { DatabaseSettings } from '../../platform/database/connect';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import type { Task, TaskInput, TaskName, TaskResult, WorkerMessage } from './serve-tasks';
import { startWorker } from './start-worker';

const MAX_WAITING = 8;
const MAX_READING_MS = 60_000;
const IDLE_MS = 30_000;
const LARGE_TASK_MS = 1000;

const TOO_HEAVY =
  'This needs more time or memory than one request may take. If it is a file, split it.';

export interface TaskRunner {
  /** Starts the thread ahead of a task that is on its way. */
  warmUp(): void;
  /** Once `signal` is aborted, a task that has not begun to write stores nothing. */
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    signal?: AbortSignal,
  ): Promise<TaskResult<Name>>;
  close(): Promise<void>;
}

async function nextMessage(worker: Worker, signal?: AbortSignal): Promise<WorkerMessage> {
  const [message] = await once(worker, 'message', { signal });
  return message;
}

/** Runs imports, undos and the look-ups for previews on a worker thread, one at a time, which bounds their memory. */
export function createTaskRunner(db: Db, { DATA_DIR, DATABASE_URL }: DatabaseSettings): TaskRunner {
  let worker: Worker | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;

  async function stopWorker(): Promise<void> {
    const stopping = worker;
    worker = undefined;
    await stopping?.terminate();
  }

  /** Ending the thread gives its memory back. */
  function stopWhenIdle(): void {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => waiting === 0 && stopWorker(), IDLE_MS).unref();
  }

  function readyWorker(): Worker {
    // A task that is waiting on the thread hears of its failure too.
    worker ??= startWorker().once('error', () => (worker = undefined));
    return worker;
  }

  async function converse(
    thread: Worker,
    task: Task,
    signal?: AbortSignal,
  ): Promise<WorkerMessage> {
    thread.postMessage(task);
    const message = await nextMessage(thread, AbortSignal.timeout(MAX_READING_MS));
    if (message.type !== 'wants-to-write') return message;

    const letWrite = (): Promise<WorkerMessage> => {
      thread.postMessage(!signal?.aborted);
      return nextMessage(thread);
    };
    // SQLite has one writer, and a write that met the worker's lock would block this whole thread.
    // An empty transaction takes no lock, and makes this thread's writes wait behind it.
    return DATABASE_URL ? letWrite() : db.transaction().execute(letWrite);
  }

  async function runNow(task: Task, signal?: AbortSignal): Promise<unknown> {
    const outcome = await converse(readyWorker(), task, signal).catch(
      async (error: NodeJS.ErrnoException) => {
        await stopWorker();
        throw ['ABORT_ERR', 'ERR_WORKER_OUT_OF_MEMORY'].includes(error.code ?? '')
          ? new HttpError(413, TOO_HEAVY)
          : error;
      },
    );
    // A large task leaves a large heap, which the next would add to before it was collected.
    if ((outcome.tookMs ?? 0) > LARGE_TASK_MS) void stopWorker();
    stopWhenIdle();
    if (outcome.type === 'refused')
      throw new HttpError(outcome.statusCode, outcome.message, outcome.errors).withCode(
        outcome.code,
      );
    if (outcome.type === 'failed') throw Object.assign(outcome.error, { code: outcome.code });
    return outcome.type === 'done' && outcome.result;
  }

  return {
    warmUp() {
      readyWorker();
      stopWhenIdle();
    },
    async run<Name extends TaskName>(name: Name, input: TaskInput<Name>, signal?: AbortSignal) {
      if (waiting >= MAX_WAITING)
        throw new HttpError(
          503,
          'The server is busy with other imports. Please try again in a minute.',
        );
      waiting += 1;
      const result = queue.then(() =>
        runNow({ name, input, database: { DATA_DIR, DATABASE_URL } }, signal),
      );
      queue = result.catch(() => undefined).then(() => (waiting -= 1));
      return (await result) as TaskResult<Name>;
    },
    async close() {
      await queue;
      clearTimeout(idleTimer);
      await stopWorker();
    },
  };
}
