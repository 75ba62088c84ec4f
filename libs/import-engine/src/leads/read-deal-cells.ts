import { DEAL_KINDS, DEAL_STAGES, percentOf, toFils } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import { readMoney, readPercent } from '@agent-panel/validation/core';
import { dealChange, unitInput } from '@agent-panel/validation/deals';
import { checked, dayIn, flagIn, parsed, wordIn, type LeadCells } from './lead-cells';
import type { DealCells } from './lead-schemas';
import { readDealKind, readDealStage } from './lead-words';

const RULES = dealChange.shape;
const STEPS_PER_PERCENT = 10_000;

/** An amount that is no exact percentage becomes the deal's minimum fee, so it is kept to the fils. */
function feeIn(row: LeadCells, price: number): DealCells['fee'] {
  if (/%|percent/i.test(row.cell('fee') + row.header('fee'))) {
    const percent = parsed(row, 'fee', readPercent)?.value ?? null;
    const feePercent = checked(row, 'fee', RULES.feePercent, percent) ?? null;
    return feePercent === null ? null : { feePercent, minimumFee: null };
  }
  const amount = checked(
    row,
    'fee',
    RULES.minimumFee,
    parsed(row, 'fee', readMoney)?.value ?? null,
  );
  if (typeof amount !== 'number' || price === 0) return null;
  if ((amount > 0 && amount <= 100) || amount > price)
    row.fault('fee', 'Write the commission in AED, or as a percentage with its % sign.');
  const feePercent = Math.floor((amount * 100 * STEPS_PER_PERCENT) / price) / STEPS_PER_PERCENT;
  const isExact = percentOf(toFils(price), feePercent) === toFils(amount);
  return { feePercent, minimumFee: isExact ? null : amount };
}

function termIn(row: LeadCells, kind: DealCells['kind']): DealCells['term'] {
  const [startsOn, endsOn] = [dayIn(row, 'tenancyStart'), dayIn(row, 'tenancyEnd')];
  if (!startsOn && !endsOn) return null;
  if (kind !== null && kind !== 'lease') row.fault('dealKind', 'Only a lease has a tenancy.');
  if (startsOn && endsOn && startsOn < endsOn) return { startsOn, endsOn };
  row.fault(startsOn ? 'tenancyEnd' : 'tenancyStart', 'A tenancy needs a start, and a later end.');
  return null;
}

export function readDealCells(row: LeadCells): DealCells {
  if (!row.cell('building') && !row.cell('reference'))
    row.fault('building', "Give a building or a listing's reference.");
  if (!row.cell('price')) row.fault('price', 'Give the price, or the rent for a year.');
  const amount = parsed(row, 'price', readMoney);
  const price = checked(row, 'price', RULES.price, amount?.value ?? null) ?? 0;
  const kind = wordIn(row, 'dealKind', readDealKind, DEAL_KINDS);
  const term = termIn(row, kind);

  const stage = wordIn(row, 'stage', readDealStage, DEAL_STAGES);
  const day = dayIn(row, 'closedOn');
  // An open deal's date is only a hope.
  const isClosed = stage === 'won' || stage === 'lost' || !row.cell('stage');
  const isPast = day !== null && day <= dubaiDate(new Date());
  if (stage === 'won' && !row.cell('closedOn')) row.fault('closedOn', 'Say when the deal was won.');
  if (stage === 'won' && day && !isPast) row.fault('closedOn', 'This must be a time in the past.');
  const closedOn = isClosed && isPast ? day : null;
  if (day && !closedOn) row.keep(row.header('closedOn'), day);
  if (closedOn && !stage)
    row.remark('closedOn', 'A deal with a closing date and no stage comes in as won.');

  const fee = feeIn(row, price);
  if (!row.cell('fee')) row.remark('fee', 'A deal with no commission gets your usual one.');
  const isRent = term !== null || amount?.isRent || /rent/i.test(row.header('price'));
  return {
    building: checked(row, 'building', unitInput.shape.building) ?? '',
    unit: checked(row, 'unit', unitInput.shape.number) ?? '',
    kind: kind ?? (isRent ? 'lease' : null),
    stage: stage ?? (closedOn ? 'won' : null),
    isPaid: flagIn(row, 'isPaid'),
    ...{ price, fee, closedOn, term },
  };
}
