import { sql } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { notify } from '../../notifications';
import { defaultsOf } from '../commission-defaults';

export interface PayAccount {
  bookId: number;
  memberId: number;
}

/** Holds the account until the transaction ends. Returns the new balance. */
export async function addToBalance(
  trx: Db,
  { bookId, memberId }: PayAccount,
  fils: number,
): Promise<number> {
  const { owedFils } = await trx
    .insertInto('payAccounts')
    .values({ bookId, memberId, owedFils: fils })
    .onConflict((conflict) =>
      conflict
        .columns(['bookId', 'memberId'])
        .doUpdateSet({ owedFils: sql`"payAccounts"."owedFils" + excluded."owedFils"` }),
    )
    .returning('owedFils')
    .executeTakeFirstOrThrow();
  return owedFils;
}

/** The member's own default, or else the firm's. */
export async function usualShareOf(db: Db, id: number, firmId: number | null): Promise<number> {
  const own = await db
    .selectFrom('payAccounts')
    .select('agentPercent')
    .where((eb) => eb.and({ bookId: firmId ?? id, memberId: id }))
    .executeTakeFirst();
  return own?.agentPercent ?? (await defaultsOf(db, { id, firmId })).agentPercent;
}

/** Someone who has left is told nothing more of the firm's. */
export async function tellOfPay(
  trx: Db,
  { bookId, memberId }: PayAccount,
  title: string,
  subjectName: string,
): Promise<void> {
  const membership = await trx
    .selectFrom('memberships')
    .select('accountId')
    .where((eb) => eb.and({ accountId: memberId, firmId: bookId }))
    .executeTakeFirst();
  if (membership)
    await notify(trx, memberId, {
      kind: 'pay-changed',
      title,
      link: '?section=deals&tab=money&list=statement',
      subjectId: bookId,
      subjectName,
      detail: null,
    });
}
