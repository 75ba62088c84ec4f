import { firmOf, type Affiliated } from '@agent-panel/domain/core';
import type { BrokerCard } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { membersOf } from '../firms';
import { finishTask } from '../tasks';
import { remindOfCards } from './reminders';

/** Those of the firm's members, or an independent agent's own. */
export async function listCards(db: Db, caller: Affiliated): Promise<BrokerCard[]> {
  const firmId = firmOf(caller);
  const brokers =
    firmId === null
      ? [caller]
      : (await membersOf(db, firmId)).filter(({ role }) => role !== 'accountant');
  return db
    .selectFrom('accounts')
    .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
    .leftJoin('brokerCards', 'brokerCards.accountId', 'accounts.id')
    .select(['accounts.id', 'accounts.name', 'brn', 'expiresOn'])
    .where('accounts.id', 'in', [0, ...brokers.map(({ id }) => id)])
    .where('isActive', '=', 1)
    .orderBy('accounts.name')
    .execute();
}

export async function setCard(
  trx: Db,
  caller: Affiliated,
  accountId: number,
  expiresOn: string | null,
): Promise<void> {
  const card = (await listCards(trx, caller)).find(({ id }) => id === accountId);
  if (!card) throw notFound('Agent');
  if (card.expiresOn === expiresOn) return;
  const earlier = await trx
    .deleteFrom('brokerCards')
    .where('accountId', '=', accountId)
    .returning('taskId')
    .executeTakeFirst();
  if (earlier?.taskId) await finishTask(trx, earlier.taskId);
  await trx
    .insertInto('brokerCards')
    .values({ accountId, expiresOn })
    .onConflict((conflict) => conflict.column('accountId').doUpdateSet({ expiresOn }))
    .execute();
  await remindOfCards(trx, sql`accounts.id = ${accountId}`);
}
