import {
  collectedOf,
  commissionOf,
  sharedPercent,
  splitFee,
  total,
} from '@agent-panel/domain/deals';
import { sql } from 'kysely';
import { flag, type Db } from '../../../platform/database/tables';
import { bookOfDeal, type StoredDeal } from '../deals-table';
import { billingOf } from './billing-details';
import { figuresOf, instalmentsOf, isUntouched, writeInstalment } from './instalment-store';
import type { StoredInstalment, StoredShare } from './money-tables';
import { addToBalance, tellOfPay } from './pay-accounts';
import { sharesOf } from './share-store';

async function refreshInstalments(trx: Db, deal: StoredDeal): Promise<StoredInstalment[]> {
  const hasTrn = flag((await billingOf(trx, bookOfDeal(deal))).trn !== null);
  const fresh = [];
  for (const stored of await instalmentsOf(trx, deal.id)) {
    const isTaxed = isUntouched(stored) ? hasTrn : stored.isTaxed;
    const figures = figuresOf({ ...stored, isTaxed }, deal.vatPercent);
    await writeInstalment(trx, stored.id, figures);
    fresh.push({ ...stored, ...figures });
  }
  return fresh;
}

/** Records the difference between each member's part of what has come in, and what they were credited before. */
async function recordEarnings(
  trx: Db,
  deal: StoredDeal,
  shares: StoredShare[],
  collected: number,
  day: string,
): Promise<void> {
  const bookId = bookOfDeal(deal);
  const due = splitFee(collected, deal.coBrokerPercent, shares).shares;
  const credited = await trx
    .selectFrom('earnings')
    .select([
      'memberId',
      sql<number>`cast(sum("agentFils") as bigint)`.as('agent'),
      sql<number>`cast(sum("firmFils") as bigint)`.as('firm'),
    ])
    .where('dealId', '=', deal.id)
    .groupBy('memberId')
    .execute();
  // In one order, so that two deals never wait for each other's accounts.
  const memberIds = [...new Set([...due, ...credited].map(({ memberId }) => memberId))].sort(
    (a, b) => a - b,
  );
  for (const memberId of memberIds) {
    const [is, was] = [due, credited].map((list) =>
      list.find((each) => each.memberId === memberId),
    );
    const agentFils = (is?.agent ?? 0) - (was?.agent ?? 0);
    const firmFils = (is?.firm ?? 0) - (was?.firm ?? 0);
    if (agentFils === 0 && firmFils === 0) continue;
    await trx
      .insertInto('earnings')
      .values({ bookId, dealId: deal.id, memberId, day, agentFils, firmFils })
      .execute();
    // An agent in no firm, like a firm's queue, has nobody to pay.
    if (memberId === bookId) continue;
    await addToBalance(trx, { bookId, memberId }, agentFils);
    if (agentFils < 0)
      await tellOfPay(
        trx,
        { bookId, memberId },
        'Pay for {{name}} was taken back',
        deal.listingName,
      );
  }
}

async function paidDay(
  trx: Db,
  deal: StoredDeal,
  instalments: StoredInstalment[],
): Promise<string | null> {
  if (deal.stage !== 'won' || instalments.some(({ owedFils }) => owedFils > 0)) return null;
  // With no fee there is no receipt, and only a mark says so.
  if (instalments.every(({ amountFils }) => amountFils === 0)) return deal.paidOn;
  const { last } = await trx
    .selectFrom('receipts')
    .select((eb) => eb.fn.max<string | null>('paidOn').as('last'))
    .where('instalmentId', 'in', [
      0,
      ...instalments.flatMap(({ id, netFils }) => (netFils > 0 ? id : [])),
    ])
    .where('amountFils', '>', 0)
    .where('voidedAt', 'is', null)
    .executeTakeFirstOrThrow();
  return last;
}

/**
 * The one place where a deal's money is worked out, from its instalments and shares as they now are.
 * Pay that changes is dated `day`. Returns the deal's own columns that follow.
 */
export async function settleDeal(
  trx: Db,
  deal: StoredDeal,
  day: string,
): Promise<Partial<StoredDeal>> {
  const instalments = await refreshInstalments(trx, deal);
  const shares = await sharesOf(trx, deal.id);
  const commission = commissionOf(
    deal,
    shares,
    total(instalments.map(({ waivedFils }) => waivedFils)),
  );
  for (const { memberId, agent, firm } of splitFee(commission.fee, deal.coBrokerPercent, shares)
    .shares)
    await trx
      .updateTable('dealShares')
      .set({ agentFils: agent, firmFils: firm })
      .where((eb) => eb.and({ dealId: deal.id, memberId }))
      .execute();
  await recordEarnings(trx, deal, shares, total(instalments.map(collectedOf)), day);
  return {
    feeFils: commission.fee,
    vatFils: commission.vat,
    coBrokerFils: commission.coBroker,
    agentFils: commission.agent,
    firmFils: commission.firm,
    agentPercent: sharedPercent(shares),
    receivedFils: total(instalments.map(({ receivedFils }) => receivedFils)),
    hasMoney: flag(!instalments.every(isUntouched)),
    paidOn: await paidDay(trx, deal, instalments),
  };
}
