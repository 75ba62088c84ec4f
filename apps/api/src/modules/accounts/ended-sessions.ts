import type { Db } from '../../platform/database/tables';

const EXPLANATIONS = {
  'password-changed': 'Your password was changed, so you were signed out.',
  'password-reset': 'An admin reset your password, so you were signed out.',
  'second-factor': 'Two-step sign-in was turned on, so you were signed out.',
  deactivated: 'This account has been deactivated. Please contact an admin.',
};

export type EndCause = keyof typeof EXPLANATIONS;

/** Why a sign-in was ended from outside, kept for as long as its browser may come back to ask. */
export interface EndedSessionsTable {
  refreshHash: string;
  cause: EndCause;
  expiresAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    endedSessions: EndedSessionsTable;
  }
}

/** Ends all of an account's sign-ins, but for `keptId`. Several statements: call it in a transaction. */
export async function endSessions(
  trx: Db,
  accountId: number,
  cause: EndCause,
  keptId = '',
): Promise<void> {
  const ended = await trx
    .deleteFrom('sessions')
    .where('accountId', '=', accountId)
    .where('id', '<>', keptId)
    .returning(['refreshHash', 'expiresAt'])
    .execute();
  await trx.deleteFrom('endedSessions').where('expiresAt', '<', new Date().toISOString()).execute();
  for (const session of ended)
    await trx
      .insertInto('endedSessions')
      .values({ ...session, cause })
      .execute();
}

export async function explainEnd(db: Db, refreshHash: string): Promise<string | undefined> {
  const ended = await db
    .selectFrom('endedSessions')
    .select('cause')
    .where('refreshHash', '=', refreshHash)
    .executeTakeFirst();
  return ended && EXPLANATIONS[ended.cause];
}
