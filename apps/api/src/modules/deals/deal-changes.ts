import {
  can,
  firmWhere,
  foldForSearch,
  type Affiliated,
  type AuditKind,
} from '@agent-panel/domain/core';
import { toDirhams } from '@agent-panel/domain/deals';
import { dubaiDate, isRental } from '@agent-panel/domain/listings';
import type { DealChange, DealInput } from '@agent-panel/validation/deals';
import { flag, type Db } from '../../platform/database/tables';
import { badField, HttpError, notFound } from '../../platform/http/http-error';
import { DAY_MS } from '../../platform/jobs/define-job';
import { audit, holdOwners } from '../firms';
import { findHeldLead } from '../leads';
import { inStockOf, keepDespiteUndo } from '../listings';
import { defaultsOf } from './commission-defaults';
import { moveLead } from './deal-effects';
import { canSettle } from './deal-queries';
import { changingDeal, requireUnpaid, writeDeal, wrongStage } from './deal-store';
import { commissionColumns, type StoredDeal } from './deals-table';

/** A deal may be entered some time after its commission came. */
const EARLIEST_PAYMENT_MS = 180 * DAY_MS;

function requireSettling(caller: Affiliated, deal: Pick<StoredDeal, 'agencyId'>): void {
  if (!canSettle(caller, deal))
    throw new HttpError(403, "Only a manager can set an agent's share or record a payment.");
}

/** Any member can sell the firm's stock, but a colleague's own listing is not theirs to change. */
async function findListingToDeal(db: Db, caller: Affiliated, id: number) {
  const listing = await db
    .selectFrom('listings')
    .select(['id', 'name', 'reference', 'saleTypeId', 'agentId', 'firmId'])
    .where('id', '=', id)
    .where(inStockOf(caller))
    .executeTakeFirstOrThrow(() => notFound('Property'));
  if (listing.agentId !== caller.id && listing.firmId === null)
    throw new HttpError(
      403,
      "This property is a colleague's own, so only they can make a deal on it.",
    );
  return listing;
}

/** It is the deal of the lead's agent. Without a lead it is the caller's, or for an agency the listing's agent's. */
export async function createDeal(
  trx: Db,
  caller: Affiliated,
  input: DealInput,
  at = new Date(),
): Promise<number> {
  const listing = await findListingToDeal(trx, caller, input.listingId);
  const lead = input.inquiryId ? await findHeldLead(trx, caller, input.inquiryId) : null;
  const closerId = lead?.agentId ?? (can(caller, 'sell') ? caller.id : listing.agentId);
  const { agentId, agencyId, firmId } = await holdOwners(trx, closerId);
  if (agencyId !== firmWhere(caller, 'see-firm-stock'))
    throw new HttpError(409, 'The agent has just left the firm. Please try again.');

  const usual = await defaultsOf(trx, { id: agentId, firmId: agencyId });
  const isRent = isRental(listing.saleTypeId);
  const usualMinimum = isRent ? usual.minimumRentFee : null;
  const terms = {
    price: input.price,
    feePercent: input.feePercent ?? (isRent ? usual.rentPercent : usual.salePercent),
    minimumFee: input.minimumFee === undefined ? usualMinimum : input.minimumFee,
    vatPercent: input.vatPercent ?? usual.vatPercent,
    coBrokerPercent: input.coBrokerPercent ?? 0,
    agentPercent: input.agentPercent ?? usual.agentPercent,
  };
  if (terms.agentPercent !== usual.agentPercent) requireSettling(caller, { agencyId });
  const createdAt = at.toISOString();
  const deal = await trx
    .insertInto('deals')
    .values({
      ...{ agentId, agencyId, firmId },
      ...terms,
      ...commissionColumns(terms),
      listingId: listing.id,
      listingName: listing.name,
      reference: listing.reference,
      searchText: foldForSearch(`${listing.name} ${listing.reference}`),
      isRental: flag(isRent),
      inquiryId: lead?.id,
      source: lead?.portal ?? lead?.source,
      coBrokerName: input.coBrokerName,
      stage: 'offer',
      version: 1,
      createdAt,
      updatedAt: createdAt,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await trx
    .insertInto('offers')
    .values({ dealId: deal.id, party: 'client', amount: deal.price, createdAt })
    .execute();
  await keepDespiteUndo(trx, listing.id);
  await moveLead(trx, caller, deal);
  return deal.id;
}

async function auditDeal(
  trx: Db,
  caller: Affiliated,
  { agencyId, reference }: StoredDeal,
  kind: AuditKind,
  firmShare?: number[],
): Promise<void> {
  if (agencyId !== null)
    await audit(trx, agencyId, { kind, actorId: caller.id, what: reference, firmShare });
}

export function changeDeal(
  db: Db,
  caller: Affiliated,
  id: number,
  { version, ...change }: DealChange,
): Promise<void> {
  return changingDeal(db, caller, { id, version }, async (trx, before) => {
    if ((change.agentPercent ?? before.agentPercent) !== before.agentPercent)
      requireSettling(caller, before);
    requireUnpaid(before);
    const isOtherLead = change.inquiryId !== undefined && change.inquiryId !== before.inquiryId;
    const lead =
      isOtherLead && change.inquiryId ? await findHeldLead(trx, caller, change.inquiryId) : null;
    const after = await writeDeal(trx, before, {
      ...change,
      ...(isOtherLead && { source: lead?.portal ?? lead?.source ?? null }),
    });
    if (lead) await moveLead(trx, caller, after);
    if (after.firmFils !== before.firmFils)
      await auditDeal(
        trx,
        caller,
        after,
        'deal-terms',
        [before.firmFils, after.firmFils].map(toDirhams),
      );
  });
}

export function markPaid(
  db: Db,
  caller: Affiliated,
  id: number,
  paidOn: string | null,
): Promise<void> {
  return changingDeal(db, caller, { id }, async (trx, deal) => {
    requireSettling(caller, deal);
    if (deal.stage !== 'won') throw wrongStage('Only a won deal has a commission to be paid.');
    if (paidOn !== null && paidOn > dubaiDate(new Date()))
      throw badField('paidOn', 'This day has not come yet.');
    if (paidOn !== null && Date.parse(deal.createdAt) - Date.parse(paidOn) > EARLIEST_PAYMENT_MS)
      throw badField('paidOn', 'This is months before the deal was made. Check the year.');
    await writeDeal(trx, deal, { paidOn });
    if (paidOn !== deal.paidOn)
      await auditDeal(trx, caller, deal, paidOn ? 'deal-paid' : 'deal-unpaid');
  });
}
