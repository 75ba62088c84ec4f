import type { Affiliated } from '@agent-panel/domain/core';
import { OPEN_STAGES, toDirhams } from '@agent-panel/domain/deals';
import type { DealChange } from '@agent-panel/validation/deals';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import { findHeldLead } from '../leads';
import { moveHome, moveLead } from './deal-effects';
import { wonDealChanging } from './deal-news';
import { canSettle } from './deal-queries';
import {
  auditDeal,
  changingDeal,
  requirePast,
  requireSettling,
  requireUnpaid,
  writeDeal,
  wrongStage,
} from './deal-store';
import { ownerColumns, unitColumns } from './deal-subject';
import { remindOfCheques, tenancyColumns } from './deal-tenancy';
import type { StoredDeal } from './deals-table';
import { replaceShares, sharesOf } from './money/share-store';
import { wonColumns } from './move-deal';

const FIGURES = [
  'price',
  'feePercent',
  'ownerFeePercent',
  'minimumFee',
  'vatPercent',
  'coBrokerPercent',
] as const;

const SIGNED_OFF = ['price', 'inquiryId', 'ownerName', 'developerName', 'coBrokerName'] as const;

async function setOnlyShare(trx: Db, dealId: number, percent: number): Promise<void> {
  const [share, another] = await sharesOf(trx, dealId);
  if (!share || another)
    throw wrongStage('Several members share this deal. Change its shares instead.');
  await replaceShares(trx, dealId, [{ ...share, percent }]);
}

function dayColumns(
  deal: StoredDeal,
  { wonOn, bookedOn = deal.bookedOn ?? undefined }: DealChange,
): Partial<StoredDeal> {
  requirePast('wonOn', wonOn);
  requirePast('bookedOn', bookedOn);
  if (wonOn && deal.stage === 'won')
    return wonColumns({ ...deal, bookedOn: bookedOn ?? null }, wonOn, new Date());
  return { wonOn: wonOn ?? deal.wonOn, bookedOn: bookedOn ?? null };
}

export function changeDeal(
  db: Db,
  caller: Affiliated,
  id: number,
  input: DealChange,
): Promise<void> {
  const {
    version,
    unit,
    tenancy,
    wonOn,
    bookedOn,
    ownerName,
    ownerPhone,
    developerName,
    ...terms
  } = input;
  return changingDeal(db, caller, { id, version }, async (trx, before) => {
    if (unit && before.unit === null) throw badField('unit', 'This deal is on a listing.');
    const change: Partial<StoredDeal> = {
      ...terms,
      developerName,
      ...(unit && unitColumns(unit)),
      ...dayColumns(before, { wonOn, bookedOn }),
      ...tenancyColumns({ ...before, ...terms }, tenancy),
      ...(await ownerColumns(trx, before, { ownerName, ownerPhone })),
    };
    const isChanged = (name: keyof StoredDeal): boolean =>
      change[name] !== undefined && change[name] !== before[name];
    if (before.stage === 'won' && SIGNED_OFF.some(isChanged) && !canSettle(caller, before))
      await wonDealChanging.announce(trx, { deal: before });
    if (isChanged('agentPercent')) requireSettling(caller, before);
    // Days, people and a tenancy can still be corrected once the fee is paid.
    if (FIGURES.some(isChanged) || isChanged('agentPercent')) requireUnpaid(before);
    if (before.hasMoney && FIGURES.some(isChanged)) requireSettling(caller, before);
    if (isChanged('agentPercent')) await setOnlyShare(trx, id, terms.agentPercent ?? 0);

    const lead =
      isChanged('inquiryId') && terms.inquiryId
        ? await findHeldLead(trx, caller, terms.inquiryId)
        : null;
    const touchesHome =
      (['price', 'tenancy', 'homeKey'] as const).some(isChanged) &&
      (before.stage === 'won' || before.homeBefore);
    const after = await writeDeal(trx, before, {
      ...change,
      ...(touchesHome && (await moveHome(trx, caller, before, { ...before, ...change }))),
      ...(isChanged('inquiryId') && { source: lead?.portal ?? lead?.source ?? null }),
    });
    if (tenancy) await remindOfCheques(trx, after);
    if (isChanged('inquiryId') && !OPEN_STAGES.includes(before.stage))
      await moveLead(trx, caller, { ...before, stage: null });
    if (lead) await moveLead(trx, caller, after);
    if (after.firmFils !== before.firmFils)
      await auditDeal(trx, caller, after, 'deal-terms', {
        firmShare: [before.firmFils, after.firmFils].map(toDirhams),
      });
  });
}
