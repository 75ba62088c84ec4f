import { randomUUID } from 'node:crypto';
import type { SignInRecord } from '@agent-panel/validation/core';
import type { FastifyInstance } from 'fastify';
import { sql, type CompiledQuery } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import { digestOf, newToken } from '../../platform/access/link-tokens';
import type { Db } from '../../platform/database/tables';
import { waitBriefly } from '../../platform/database/wait-briefly';
import { HttpError, notFound } from '../../platform/http/http-error';
import { accountsWithPlace } from './account-place';
import { explainEnd } from './ended-sessions';
import { LACKS_SECOND_FACTOR } from './second-factor';

/** One row per sign-in. Deleting it ends the refresh token and its access tokens at once. */
export interface SessionsTable {
  id: string;
  accountId: number;
  refreshHash: string;
  expiresAt: string;
  /** Both are null for a sign-in from before they were kept. */
  device: string | null;
  createdAt: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    sessions: SessionsTable;
  }
}

/** A sign-in ends after this long without use. */
export const SESSION_SECONDS = 30 * 24 * 60 * 60;

const MAX_DEVICE_LENGTH = 300;
const MAX_LISTED = 100;

const nextExpiry = (): string => new Date(Date.now() + SESSION_SECONDS * 1000).toISOString();

/** Returns the refresh token, which is stored only as a hash. */
export async function openSession(db: Db, accountId: number, userAgent?: string): Promise<string> {
  const now = new Date().toISOString();
  const refreshToken = newToken();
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
        refreshHash: digestOf(refreshToken),
        expiresAt: nextExpiry(),
        device: userAgent?.slice(0, MAX_DEVICE_LENGTH),
        createdAt: now,
      })
      .execute();
  });
  return refreshToken;
}

/**
 * The token is not rotated: tabs share the cookie, and would race to spend it. Every visit begins
 * here, so the answer does not wait for the new expiry while an import has SQLite's one writer.
 */
export async function renewSession(
  { db, log }: Pick<FastifyInstance, 'db' | 'log'>,
  refreshToken: string,
): Promise<Caller | null> {
  const session = await db
    .selectFrom('sessions')
    .select('id')
    .where('refreshHash', '=', digestOf(refreshToken))
    .where('expiresAt', '>', new Date().toISOString())
    .executeTakeFirst();
  if (!session) return null;
  await waitBriefly(
    db
      .updateTable('sessions')
      .set({ expiresAt: nextExpiry() })
      .where('id', '=', session.id)
      .execute()
      .catch((error: unknown) => log.warn(error, 'The sign-in will be extended at its next use')),
  );
  return findCaller(db, session.id);
}

/** The answer to a refresh token that opens nothing. It says why, where that is known. */
export async function refusalOf(db: Db, refreshToken: string | undefined): Promise<HttpError> {
  const message = refreshToken && (await explainEnd(db, digestOf(refreshToken)));
  const errors = message ? [{ field: 'session', message }] : undefined;
  return new HttpError(401, 'Token refresh failed', errors);
}

export async function closeSession(db: Db, refreshToken: string): Promise<void> {
  await db.deleteFrom('sessions').where('refreshHash', '=', digestOf(refreshToken)).execute();
}

/** Every signed-in request runs it, and building it costs more than running it. */
const callerQueries = new WeakMap<Db, CompiledQuery<Caller>>();

export async function findCaller(db: Db, sessionId: string): Promise<Caller | null> {
  const query =
    callerQueries.get(db) ??
    accountsWithPlace(db)
      .innerJoin('sessions', 'sessions.accountId', 'accounts.id')
      .select(['sessions.id as sessionId', LACKS_SECOND_FACTOR.as('lacksSecondFactor')])
      .where('sessions.id', '=', '')
      .where('accounts.isActive', '=', sql.lit(1))
      .compile();
  callerQueries.set(db, query);
  const { rows } = await db.executeQuery<Caller>({ ...query, parameters: [sessionId] });
  return rows[0] ?? null;
}

/** Most lately used first. A use is a refresh, so the time can be half an hour old. */
export async function listSessions(db: Db, { id, sessionId }: Caller): Promise<SignInRecord[]> {
  const sessions = await db
    .selectFrom('sessions')
    .select(['id', 'device', 'createdAt', 'expiresAt'])
    .where('accountId', '=', id)
    .where('expiresAt', '>', new Date().toISOString())
    .orderBy('expiresAt', 'desc')
    .limit(MAX_LISTED)
    .execute();
  return sessions.map(({ expiresAt, ...session }) => ({
    ...session,
    lastUsedAt: new Date(Date.parse(expiresAt) - SESSION_SECONDS * 1000).toISOString(),
    isCurrent: session.id === sessionId,
  }));
}

export async function endSession(db: Db, accountId: number, id: string): Promise<void> {
  await db
    .deleteFrom('sessions')
    .where((eb) => eb.and({ id, accountId }))
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('Sign-in'));
}
