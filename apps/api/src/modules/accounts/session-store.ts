import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { sql, type CompiledQuery } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { explainEnd } from './ended-sessions';

/** One row per sign-in. Deleting it ends the refresh token and its access tokens at once. */
export interface SessionsTable {
  id: string;
  accountId: number;
  refreshHash: string;
  expiresAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    sessions: SessionsTable;
  }
}

/** A sign-in ends after this long without use. */
export const SESSION_SECONDS = 30 * 24 * 60 * 60;

const digest = (token: string): string => createHash('sha256').update(token).digest('hex');
const nextExpiry = (): string => new Date(Date.now() + SESSION_SECONDS * 1000).toISOString();

/** Returns the refresh token, which is stored only as a hash. */
export async function openSession(db: Db, accountId: number): Promise<string> {
  const now = new Date().toISOString();
  const refreshToken = randomBytes(32).toString('base64url');
  await db.transaction().execute(async (trx) => {
    await trx.deleteFrom('sessions').where('expiresAt', '<', now).execute();
    await trx
      .updateTable('accounts')
      .set({ lastLoginDate: now, loginAttempts: 0 })
      .where('id', '=', accountId)
      .where('isActive', '=', 1)
      .returning('id')
      .executeTakeFirstOrThrow(() =>
        new HttpError(403, 'This account has been deactivated. Please contact an admin.').withCode(
          'account-deactivated',
        ),
      );
    await trx
      .insertInto('sessions')
      .values({
        id: randomUUID(),
        accountId,
        refreshHash: digest(refreshToken),
        expiresAt: nextExpiry(),
      })
      .execute();
  });
  return refreshToken;
}

/** The token is not rotated: tabs share the cookie, and would race to spend it. */
export async function renewSession(db: Db, refreshToken: string): Promise<Caller | null> {
  const session = await db
    .updateTable('sessions')
    .set({ expiresAt: nextExpiry() })
    .where('refreshHash', '=', digest(refreshToken))
    .where('expiresAt', '>', new Date().toISOString())
    .returning('id')
    .executeTakeFirst();
  return session ? findCaller(db, session.id) : null;
}

/** The answer to a refresh token that opens nothing. It says why, where that is known. */
export async function refusalOf(db: Db, refreshToken: string | undefined): Promise<HttpError> {
  const message = refreshToken && (await explainEnd(db, digest(refreshToken)));
  const errors = message ? [{ field: 'session', message }] : undefined;
  return new HttpError(401, 'Token refresh failed', errors);
}

export async function closeSession(db: Db, refreshToken: string): Promise<void> {
  await db.deleteFrom('sessions').where('refreshHash', '=', digest(refreshToken)).execute();
}

/** Every signed-in request runs it, and building it costs more than running it. */
const callerQueries = new WeakMap<Db, CompiledQuery<Caller>>();

export async function findCaller(db: Db, sessionId: string): Promise<Caller | null> {
  const query =
    callerQueries.get(db) ??
    db
      .selectFrom('sessions')
      .innerJoin('accounts', 'accounts.id', 'sessions.accountId')
      .select(['accounts.id', 'accounts.roleId', 'accounts.agencyId', 'sessions.id as sessionId'])
      .where('sessions.id', '=', '')
      .where('accounts.isActive', '=', sql.lit(1))
      .compile();
  callerQueries.set(db, query);
  const { rows } = await db.executeQuery<Caller>({ ...query, parameters: [sessionId] });
  return rows[0] ?? null;
}
