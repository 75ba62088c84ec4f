import { can, firmWhere, type Affiliated } from '@agent-panel/domain/core';
import type { DealInput } from '@agent-panel/validation/deals';
import { flag, type Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { holdOwners } from '../firms';
import { findHeldLead } from '../leads';
import { keepDespiteUndo } from '../listings';
import { findProjectToSell } from '../sold-projects';
import { defaultsOf } from './commission-defaults';
import { moveLead } from './deal-effects';
import { requireSettling, writeDeal } from './deal-store';
import { findSubject, ownerColumns } from './deal-subject';
import type { StoredDeal } from './deals-table';
import { usualShareOf } from './money/pay-accounts';
import { replaceShares } from './money/share-store';

const NO_FIGURES = { feeFils: 0, vatFils: 0, coBrokerFils: 0, agentFils: 0, firmFils: 0 };

type Renewal = Partial<Pick<StoredDeal, 'isRenewal' | 'tenancy' | 'tenancyEnd'>>;

/** It is the deal of the lead's agent. Without a lead it is the caller's, or for an agency the listing's agent's. */
export async function insertDeal(
  trx: Db,
  caller: Affiliated,
  input: DealInput & { agentId?: number; note?: string | null },
  at: Date,
  renewal: Renewal = {},
): Promise<StoredDeal> {
  const {
    home,
    kind,
    projectId,
    listerId = caller.id,
  } = await findSubject(trx, caller, input, renewal.isRenewal === 1);
  const project = projectId ? await findProjectToSell(trx, caller, projectId) : null;
  const lead = input.inquiryId ? await findHeldLead(trx, caller, input.inquiryId) : null;
  const closerId = input.agentId ?? lead?.agentId ?? (can(caller, 'sell') ? caller.id : listerId);
  const { agentId, agencyId, firmId } = await holdOwners(trx, closerId);
  if (agencyId !== firmWhere(caller, 'see-firm-stock'))
    throw new HttpError(409, 'The agent has just left the firm. Please try again.');

  const usual = await defaultsOf(trx, { id: agentId, firmId: agencyId });
  const usualShare = await usualShareOf(trx, agentId, agencyId);
  const { agentPercent = usualShare } = input;
  if (agentPercent !== usualShare) requireSettling(caller, { agencyId });
  const isLease = kind === 'lease';
  const usualMinimum = isLease ? usual.minimumRentFee : null;
  const createdAt = at.toISOString();
  const inserted = await trx
    .insertInto('deals')
    .values({
      ...{ agentId, agencyId, firmId, kind, projectId, agentPercent },
      ...home,
      ...renewal,
      ...NO_FIGURES,
      price: input.price,
      feePercent:
        input.feePercent ??
        project?.feePercent ??
        (isLease ? usual.rentPercent : usual.salePercent),
      ownerFeePercent: input.ownerFeePercent ?? 0,
      minimumFee: input.minimumFee === undefined ? usualMinimum : input.minimumFee,
      vatPercent: input.vatPercent ?? usual.vatPercent,
      coBrokerName: input.coBrokerName,
      coBrokerPercent: input.coBrokerPercent ?? 0,
      developerName: input.developerName ?? project?.developerName,
      feeSteps: project && JSON.stringify(project.feeSteps),
      needsTenancy: flag(input.kind === 'lease'),
      inquiryId: lead?.id,
      source: lead?.portal ?? lead?.source,
      stage: 'offer',
      version: 0,
      createdAt,
      updatedAt: createdAt,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await replaceShares(trx, inserted.id, [
    { memberId: agentId, role: 'seller', part: 100, percent: agentPercent },
  ]);
  const deal = await writeDeal(trx, inserted, {
    ...(await ownerColumns(trx, inserted, input)),
    updatedAt: createdAt,
  });
  await trx
    .insertInto('offers')
    .values({ dealId: deal.id, party: 'client', amount: deal.price, note: input.note, createdAt })
    .execute();
  if (deal.listingId) await keepDespiteUndo(trx, deal.listingId);
  return deal;
}

export async function createDeal(
  trx: Db,
  caller: Affiliated,
  input: DealInput,
  at = new Date(),
  renewal?: Renewal,
): Promise<number> {
  const deal = await insertDeal(trx, caller, input, at, renewal);
  await moveLead(trx, caller, deal);
  return deal.id;
}
