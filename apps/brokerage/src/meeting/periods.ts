import { periodOf } from '@agent-panel/ui/core';
import type { Period } from '@agent-panel/validation/firms';

export const WEEK = 'week';
const MONTHS_OFFERED = 13;

const dayOf = (month: string, later: number, day: number): string =>
  new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5, 7)) - 1 + later, day))
    .toISOString()
    .slice(0, 10);

/** This month first, as 2027-06. */
export const recentMonths = (): string[] =>
  Array.from({ length: MONTHS_OFFERED }, (_, ago) =>
    dayOf(periodOf('month').from, -ago, 1).slice(0, 7),
  );

export const daysOf = (period: string): Period =>
  period === WEEK ? periodOf(WEEK) : { from: dayOf(period, 0, 1), to: dayOf(period, 1, 0) };
