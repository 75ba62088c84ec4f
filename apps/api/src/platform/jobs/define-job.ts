import { setImmediate } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Db } from '../database/tables';

export const DAY_MS = 24 * 3600_000;

export interface JobKind<Payload = unknown> {
  /** Stored with each job, so it never changes. */
  name: string;
  /** What an admin sees. */
  title: string;
  /** Makes it recur, on one instance, this long after its last run. Its payload is then null. */
  everyMs?: number;
  /** It can run twice, if the server dies between the work and its record. Throwing means "try later". */
  run(app: FastifyInstance, payload: Payload): Promise<void>;
}

export interface Job<Payload> extends JobKind<Payload> {
  /** Call it in the action's transaction, so that the action and its job are stored together or not at all. */
  queue(trx: Db, payload: Payload, delayMs?: number): Promise<void>;
  /** Drops every job of this kind. */
  clear(trx: Db): Promise<void>;
  /** Does the queued jobs of this kind at once, each in a transaction, for a caller who needs their result. */
  finishNow(db: Db, work: (trx: Db, payload: Payload) => Promise<void>): Promise<void>;
}

/** Thrown by a job that no retry can help. */
export class PermanentFailure extends Error {}

export async function addJob(trx: Db, kind: string, payload: unknown, delayMs = 0): Promise<void> {
  await trx
    .insertInto('jobs')
    .values({
      kind,
      payload: JSON.stringify(payload),
      attempts: 0,
      dueAt: new Date(Date.now() + delayMs).toISOString(),
      createdAt: new Date().toISOString(),
    })
    .execute();
}

export function defineJob<Payload>(kind: JobKind<Payload>): Job<Payload> {
  return {
    ...kind,
    queue: (trx, payload, delayMs) => addJob(trx, kind.name, payload, delayMs),
    async clear(trx) {
      await trx.deleteFrom('jobs').where('kind', '=', kind.name).execute();
    },
    async finishNow(db, work) {
      const queued = db.selectFrom('jobs').select('id').where('kind', '=', kind.name);
      for (const { id } of await queued.orderBy('id').execute()) {
        await db.transaction().execute(async (trx) => {
          const taking = trx.deleteFrom('jobs').where('id', '=', id).returning('payload');
          const job = await taking.executeTakeFirst();
          if (job) await work(trx, JSON.parse(job.payload));
        });
        await setImmediate();
      }
    },
  };
}
