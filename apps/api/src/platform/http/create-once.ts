import { createHash, createHmac } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Db } from '../database/tables';
import { HttpError } from './http-error';

export interface RequestKeysTable {
  /** A hash of the caller, the route and the key. */
  id: string;
  /** Of what was sent. Null for a key from before these were kept, which matches anything. */
  fingerprint: string | null;
  /** JSON: what the first use gave. */
  result: string;
  createdAt: string;
}

declare module '../database/tables' {
  interface Tables {
    requestKeys: RequestKeysTable;
  }
}

const KEPT_DAYS = 30;

/** The `headers` of every route that creates something. */
export const createHeaders = z.looseObject({
  'idempotency-key': z
    .string()
    .min(1)
    .max(100)
    .optional()
    .describe(`For ${KEPT_DAYS} days, a repeat with the same key adds nothing`),
});

interface Options<Result> {
  /** In place of the header. */
  key?: string;
  /** What a repeat must send again, where that is not the whole body. */
  content?: string | Buffer;
  /** The refusal of a repeat that sends something else. */
  changed?(first: Result): HttpError;
}

const alreadySaved = (): HttpError =>
  new HttpError(
    422,
    'Your earlier try was saved, although its answer was lost. These changes were not: check what is there before you save again.',
  ).withCode('key-reused');

/**
 * Runs `create` in a transaction, once for each `Idempotency-Key`. A repeat gets the first result.
 * The key is stored with the record or not at all, so a refusal or a crash leaves it free.
 */
export function createOnce<Result>(
  request: FastifyRequest,
  create: (trx: Db) => Promise<Result>,
  options: Options<Result> = {},
): Promise<Result> {
  const { caller, routeOptions, params, body, headers } = request;
  const { key = headers['idempotency-key'], content = JSON.stringify(body) } = options;

  return request.server.db.transaction().execute(async (trx) => {
    if (typeof key !== 'string') return create(trx);
    const id = createHash('sha256')
      .update(`${caller?.id} ${routeOptions.url} ${key}`)
      .digest('hex');
    // Keyed by what is not stored, since a body can hold a password.
    const fingerprint = createHmac('sha256', key)
      .update(JSON.stringify(params))
      .update(content)
      .digest('hex');
    const expiry = new Date(Date.now() - KEPT_DAYS * 24 * 3600_000).toISOString();
    await trx.deleteFrom('requestKeys').where('createdAt', '<', expiry).execute();

    // A repeat that comes early waits here until its first use has ended.
    const first = await trx
      .insertInto('requestKeys')
      .values({ id, fingerprint, result: '', createdAt: new Date().toISOString() })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ id }))
      .returningAll()
      .executeTakeFirstOrThrow();
    if (first.result !== '') {
      const result = JSON.parse(first.result) as Result;
      if ((first.fingerprint ?? fingerprint) === fingerprint) return result;
      throw (options.changed ?? alreadySaved)(result);
    }

    const result = await create(trx);
    await trx
      .updateTable('requestKeys')
      .set({ result: JSON.stringify(result) })
      .where('id', '=', id)
      .execute();
    return result;
  });
}
