import dayjs from 'dayjs';

export const userTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A stored time as a `datetime-local` input holds it: on the user's clock, with no offset. */
export function toWallClock(time: string): string {
  return dayjs(time).locale('en').format('YYYY-MM-DDTHH:mm');
}

/** Undefined for an input that is empty or half filled in. */
export function toUtc(wallClock: string | undefined): string | undefined {
  const time = new Date(wallClock ?? '');
  return Number.isNaN(time.getTime()) ? undefined : time.toISOString();
}
