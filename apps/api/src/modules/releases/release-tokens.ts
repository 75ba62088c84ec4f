import { randomBytes } from 'node:crypto';
import type { Generated, Selectable } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { defineLink } from '../../platform/links/secret-links';

export interface ReleaseTokensTable {
  id: Generated<number>;
  remote: string;
  /** Who holds it, such as `GitHub Actions`. */
  label: string | null;
  createdAt: string;
  revokedAt: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    releaseTokens: ReleaseTokensTable;
  }
}

export type ReleaseToken = Selectable<ReleaseTokensTable>;

/** Tells a release token from an account's, and lets a secret scanner find one. */
export const TOKEN_PREFIX = 'aprt_';

const releaseLink = defineLink('release', {
  makeToken: () => TOKEN_PREFIX + randomBytes(32).toString('hex'),
});

export async function createToken(
  db: Db,
  remote: string,
  label?: string,
): Promise<{ id: number; token: string }> {
  const { id } = await db
    .insertInto('releaseTokens')
    .values({ remote, label, createdAt: new Date().toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id, token: await releaseLink.issue(db, id) };
}

export async function findToken(db: Db, token: string): Promise<ReleaseToken | undefined> {
  return db
    .selectFrom('releaseTokens')
    .selectAll()
    .where('id', '=', (await releaseLink.open(db, token))?.subjectId ?? 0)
    .where('revokedAt', 'is', null)
    .executeTakeFirst();
}

export function listTokens(db: Db, remote?: string): Promise<ReleaseToken[]> {
  const all = db.selectFrom('releaseTokens').selectAll().orderBy('id');
  return (remote ? all.where('remote', '=', remote) : all).execute();
}

export function revokeToken(db: Db, id: number): Promise<ReleaseToken> {
  return db
    .updateTable('releaseTokens')
    .set((eb) => ({ revokedAt: eb.fn.coalesce('revokedAt', eb.val(new Date().toISOString())) }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(() => new Error(`There is no token ${id}.`));
}
