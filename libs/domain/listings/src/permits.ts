import type { Area } from '@agent-panel/domain/core';

export const PERMIT_AUTHORITIES = ['RERA', 'DTCM', 'ADREC', 'EXEMPT'] as const;

export type PermitAuthority = (typeof PERMIT_AUTHORITIES)[number];

/** How long before its expiry a permit is pointed out to its agent. */
export const PERMIT_NOTICE_DAYS = 14;

export const PERMIT_PROBLEMS = ['missing', 'expired', 'shared'] as const;

export type PermitProblem = (typeof PERMIT_PROBLEMS)[number];

export interface Permit {
  permitNumber?: string | null;
  permitAuthority?: PermitAuthority | null;
  /** The last day on which it holds. */
  permitExpiry?: string | null;
  /** The id of another live listing with the same number. */
  permitSharedWith?: number | null;
}

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** The UAE has no daylight saving time. */
const DUBAI_OFFSET = 4 * HOUR;

/** Writing a date is slow, and a list asks for today's in every row. */
let last = { day: NaN, date: '' };

/** The calendar date in Dubai, today or some days on. */
export function dubaiDate(now: Date, daysLater = 0): string {
  const day = Math.floor((now.getTime() + DUBAI_OFFSET + daysLater * DAY) / DAY);
  if (day !== last.day) last = { day, date: new Date(day * DAY).toISOString().slice(0, 10) };
  return last.date;
}

/** 0 on the permit's last day, and negative after it. */
export function permitDaysLeft(permitExpiry: string, now: Date): number {
  return (Date.parse(permitExpiry) - Date.parse(dubaiDate(now))) / DAY;
}

/** What stands between a listing and a valid permit of its own, gravest first. */
export function permitProblem(permit: Permit, now: Date): PermitProblem | null {
  if (permit.permitExpiry && permitDaysLeft(permit.permitExpiry, now) < 0) return 'expired';
  if (permit.permitAuthority === 'EXEMPT') return null;
  if (!permit.permitNumber?.trim()) return 'missing';
  return permit.permitSharedWith ? 'shared' : null;
}

const DIFC = 11;

/** How an address names Jebel Ali's free zone, which is no community of its own. */
export const JAFZA_NAMES = ['jafza', 'jebel ali free'];

/** An advert needs a permit in Dubai and Abu Dhabi. Only DIFC and JAFZA are exempt. */
export const needsPermit = (
  { emirate, id }: Partial<Pick<Area, 'emirate' | 'id'>>,
  searchAddress = '',
): boolean =>
  (emirate === 'Dubai' || emirate === 'Abu Dhabi') &&
  id !== DIFC &&
  !JAFZA_NAMES.some((name) => searchAddress.includes(name));
