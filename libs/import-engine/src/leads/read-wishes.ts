import { findCommunity } from '@agent-panel/domain/core';
import { PURPOSES, type Requirement } from '@agent-panel/domain/deals';
import { CellFault, readCount, readMoney, simplified } from '@agent-panel/validation/core';
import { requirementInput } from '@agent-panel/validation/deals';
import { categoryOf, listIn, type LeadCells } from './lead-cells';
import type { LeadColumn } from './lead-schemas';
import { readPurpose } from './lead-words';

type Range = [min: number | null, max: number | null];

const ANY: Range = [null, null];
const NOT_A_WISH = 'A value like this is no part of a requirement. It is kept in the message.';
/** In AED. Hardly a home sells for less. */
const HIGHEST_USUAL_RENT = 300_000;
/** A smaller figure is in thousands or millions, and does not say which. */
const LOWEST_BUDGET = 1000;

/** "1m - 2m", "2m+" and "up to 3". `alone` says what a single figure means. */
function rangeIn(
  row: LeadCells,
  column: LeadColumn,
  read: (text: string) => number | undefined,
  alone: (value: number) => Range,
): Range {
  const cell = row.cell(column);
  if (!cell) return ANY;
  const text = simplified(cell.replaceAll('_', ' '));
  const [, upTo] = /^(?:up to|under|below|less than|max|<) ?(.+)$/.exec(text) ?? [];
  const [, from, plus] = /^(?:from|over|above|more than|min|>) ?(.+)$|^(.+?) ?\+$/.exec(text) ?? [];
  const [low = '', high] = (upTo ?? from ?? plus ?? text).split(/ ?[-–] ?| to /, 2);
  // In "1-2m" the scale is that of both.
  const scale = /^\D*[\d.]{1,4}$/.test(low) ? (/\d ?(k|m)/.exec(high ?? '')?.[1] ?? '') : '';
  const [first, second] = [read(low + scale), high === undefined ? null : read(high)];
  if (first === undefined || second === undefined || first > (second ?? first)) {
    row.remark(column, NOT_A_WISH);
    return ANY;
  }
  if (second !== null) return [first, second];
  if (upTo) return [null, first];
  return (from ?? plus) ? [first, null] : alone(first);
}

function budgetIn(row: LeadCells, column: LeadColumn, alone: (value: number) => Range): Range {
  function read(text: string): number | undefined {
    const reading = readMoney(text, () => row.mark(column));
    return reading instanceof CellFault || reading.value < LOWEST_BUDGET
      ? undefined
      : reading.value;
  }
  return rangeIn(row, column, read, alone);
}

function bedsOf(text: string): number | undefined {
  const reading = readCount(text, () => null, 'numOfBedrooms');
  return reading instanceof CellFault ? undefined : reading.value;
}

function areaOf(row: LeadCells, name: string): number[] {
  const area = findCommunity(name);
  if (!area) row.remark('areas', NOT_A_WISH);
  return area ? [area.id] : [];
}

function purposeOf(row: LeadCells, budget: number | null): string {
  const value = row.cell('purpose');
  const said =
    readPurpose(value) ??
    row.ask({ column: 'purpose', value, row: row.number, isRequired: false, choices: PURPOSES });
  return said ?? (budget !== null && budget <= HIGHEST_USUAL_RENT ? 'rent' : 'buy');
}

/** Null if the row asks for nothing that a listing can be matched by. */
export function readWishes(row: LeadCells): Requirement | null {
  const [lowest] = budgetIn(row, 'minBudget', (value) => [value, null]);
  const [from, maxBudget] = budgetIn(row, 'budget', (value) => [null, value]);
  const minBudget = lowest ?? from;
  const [minBeds, maxBeds] = rangeIn(row, 'beds', bedsOf, (value) => [value, value]);
  const areaIds = listIn(row.cell('areas'), /:::|[,;|/\n،]/).flatMap((name) => areaOf(row, name));
  const categoryIds = listIn(row.cell('type')).flatMap((name) => categoryOf(row, name) ?? []);
  if ((minBudget ?? maxBudget ?? minBeds ?? maxBeds ?? areaIds[0] ?? categoryIds[0]) === undefined)
    return null;

  const { data } = requirementInput.safeParse({
    ...{ minBudget, maxBudget, minBeds, maxBeds, areaIds, categoryIds },
    purpose: purposeOf(row, maxBudget ?? minBudget),
  });
  if (!data) row.remark('budget', NOT_A_WISH);
  return data ?? null;
}
