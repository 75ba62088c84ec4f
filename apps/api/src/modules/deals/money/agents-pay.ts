import { toDirhams, total } from '@agent-panel/domain/deals';
import type { Payee, Statement, TransferInput } from '@agent-panel/validation/deals';
import type { Period } from '@agent-panel/validation/firms';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { notFound } from '../../../platform/http/http-error';
import { audit, membersOf, nameOf, requireActiveMember } from '../../firms';
import { requirePast } from '../deal-store';
import { billingOf } from './billing-details';
import { addToBalance, tellOfPay, type PayAccount } from './pay-accounts';
import { signedAmount } from './receipts';

/** The members who can have a share, and anyone else who has had one. Whoever is owed the most comes first. */
export async function listPayees(db: Db, bookId: number): Promise<Payee[]> {
  const accounts = await db
    .selectFrom('payAccounts')
    .innerJoin('accounts', 'accounts.id', 'memberId')
    .select(['id', 'name', 'agentPercent', 'owedFils'])
    .where('bookId', '=', bookId)
    .execute();
  const members = (await membersOf(db, bookId)).filter(
    ({ isActive, role }) => isActive && role !== 'accountant',
  );
  const payees = new Map(
    members.map(({ id, name }): [number, Payee] => [
      id,
      { id, name, isMember: true, agentPercent: null, owed: 0 },
    ]),
  );
  for (const { owedFils, ...account } of accounts)
    payees.set(account.id, {
      ...account,
      isMember: payees.has(account.id),
      owed: toDirhams(owedFils),
    });
  return [...payees.values()].sort((a, b) => b.owed - a.owed || a.name.localeCompare(b.name));
}

export async function findPayee(db: Db, { bookId, memberId }: PayAccount): Promise<Payee> {
  const payee = (await listPayees(db, bookId)).find(({ id }) => id === memberId);
  if (!payee) throw notFound('Member');
  return payee;
}

/** Deals that exist keep their shares. */
export async function setUsualShare(
  trx: Db,
  actorId: number,
  account: PayAccount,
  agentPercent: number | null,
): Promise<void> {
  const { bookId, memberId } = account;
  await findPayee(trx, account);
  await requireActiveMember(trx, { agencyId: bookId, agentId: memberId }, 'agentPercent');
  await trx
    .insertInto('payAccounts')
    .values({ ...account, agentPercent })
    .onConflict((conflict) =>
      conflict.columns(['bookId', 'memberId']).doUpdateSet({ agentPercent }),
    )
    .execute();
  await audit(trx, bookId, { kind: 'settings-changed', actorId, memberId, what: 'usual-share' });
}

/** Never more than is due, and pay is due only from money that has come in. */
export async function addPayout(
  trx: Db,
  actorId: number,
  account: PayAccount,
  input: TransferInput,
): Promise<null> {
  const { paidOn, method, reference } = input;
  await findPayee(trx, account);
  requirePast('paidOn', paidOn);
  const amountFils = signedAmount(input, await addToBalance(trx, account, 0));
  await addToBalance(trx, account, -amountFils);
  await trx
    .insertInto('payouts')
    .values({
      ...account,
      amountFils,
      paidOn,
      method,
      reference,
      createdAt: new Date().toISOString(),
    })
    .execute();
  await audit(trx, account.bookId, {
    kind: 'pay-recorded',
    actorId,
    memberId: account.memberId,
    amount: toDirhams(amountFils),
  });
  if (amountFils > 0)
    await tellOfPay(
      trx,
      account,
      '{{name}} recorded a payment to you',
      await nameOf(trx, account.bookId),
    );
  return null;
}

export async function voidPayout(
  trx: Db,
  actorId: number,
  bookId: number,
  id: number,
): Promise<void> {
  const own = trx.updateTable('payouts').where((eb) => eb.and({ id, bookId }));
  const { memberId, amountFils, voidedAt } = await own
    .set({ bookId })
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('Payment'));
  if (voidedAt !== null) return;
  await own.set({ voidedAt: new Date().toISOString() }).execute();
  await addToBalance(trx, { bookId, memberId }, amountFils);
  await audit(trx, bookId, {
    kind: 'pay-voided',
    actorId,
    memberId,
    amount: toDirhams(amountFils),
  });
}

type Line = Statement['lines'][number] & { fils: number };

/** Each change to a member's balance in the period, in order. */
export async function payLines(
  db: Db,
  { bookId, memberId }: PayAccount,
  { from, to }: Period,
): Promise<Line[]> {
  const earnings = await db
    .selectFrom('earnings')
    .innerJoin('deals', 'deals.id', 'dealId')
    .select(['day', 'earnings.agentFils as fils', 'listingName'])
    .where((eb) => eb.and({ bookId, memberId }))
    .where((eb) => eb.between('day', from, to))
    .where('earnings.agentFils', '!=', 0)
    .orderBy('earnings.id')
    .execute();
  const payouts = await db
    .selectFrom('payouts')
    .select([
      'id as payoutId',
      'paidOn as day',
      'method',
      'reference',
      sql<number>`-"amountFils"`.as('fils'),
    ])
    .where((eb) => eb.and({ bookId, memberId }))
    .where((eb) => eb.between('paidOn', from, to))
    .where('voidedAt', 'is', null)
    .orderBy('id')
    .execute();
  return [
    ...earnings.map(
      (each) =>
        ({
          ...each,
          payoutId: null,
          method: null,
          reference: null,
          kind: each.fils > 0 ? 'earned' : 'taken-back',
        }) as const,
    ),
    ...payouts.map(
      (each) =>
        ({ ...each, listingName: null, kind: each.fils < 0 ? 'paid' : 'paid-back' }) as const,
    ),
  ]
    .map((line) => ({ ...line, amount: toDirhams(line.fils) }))
    .sort((a, b) => a.day.localeCompare(b.day));
}

export async function readStatement(
  db: Db,
  account: PayAccount,
  period: Period,
): Promise<Statement> {
  const { bookId, memberId } = account;
  const theirs = sql`"bookId" = ${bookId} and "memberId" = ${memberId}`;
  const { rows } = await sql<{ fils: number }>`select cast(
    (select coalesce(sum("agentFils"), 0) from earnings where ${theirs} and day < ${period.from}) -
    (select coalesce(sum("amountFils"), 0) from payouts where ${theirs} and "paidOn" < ${period.from} and "voidedAt" is null)
    as bigint) as fils`.execute(db);
  const [opening, lines] = [rows[0]?.fils ?? 0, await payLines(db, account, period)];
  return {
    memberId,
    name: await nameOf(db, memberId),
    firm: await billingOf(db, bookId),
    opening: toDirhams(opening),
    closing: toDirhams(opening + total(lines.map(({ fils }) => fils))),
    lines,
  };
}
