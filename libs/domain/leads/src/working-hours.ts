/** On Dubai's clock. `days` count from 0 for Sunday, and the times are written `09:00`. */
export interface WorkingHours {
  days: number[];
  from: string;
  until: string;
}

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** Dubai keeps no summer time. */
const DUBAI_MS = 4 * 60 * MINUTE_MS;
const RETRY_TIME = '10:00';

/** By default the next day, then days 3 and 7. */
export const USUAL_RETRY_DAYS = [1, 3, 7];

const dayNumber = (time: Date): number => Math.floor((time.getTime() + DUBAI_MS) / DAY_MS);

const timeOn = (day: number, clock: string): number =>
  day * DAY_MS - DUBAI_MS + Date.parse(`1970-01-01T${clock}:00Z`);

/** When this much working time will have passed. With no hours, all time counts. */
export function afterWorkingMinutes(
  start: Date,
  minutes: number,
  hours: WorkingHours | null,
): Date {
  let left = minutes * MINUTE_MS;
  if (!hours) return new Date(start.getTime() + left);
  for (let day = dayNumber(start); ; day += 1) {
    if (!hours.days.includes(new Date(day * DAY_MS).getUTCDay())) continue;
    const from = Math.max(timeOn(day, hours.from), start.getTime());
    const open = timeOn(day, hours.until) - from;
    if (open > 0 && left <= open) return new Date(from + left);
    left -= Math.max(open, 0);
  }
}

/**
 * When to try again, after unanswered tries at these times, the first one first. The plan counts days from the
 * first try, and no try is on the day of the last. Null once the plan is used up.
 */
export function nextTry(
  tries: Date[],
  retryDays: number[],
  hours: WorkingHours | null,
): Date | null {
  const [first, last, days] = [tries[0], tries.at(-1), retryDays[tries.length - 1]];
  if (!first || !last || days === undefined) return null;
  const day = Math.max(dayNumber(first) + days, dayNumber(last) + 1);
  const isOpenThen = !hours || (hours.from <= RETRY_TIME && RETRY_TIME < hours.until);
  return afterWorkingMinutes(new Date(timeOn(day, isOpenThen ? RETRY_TIME : hours.from)), 0, hours);
}
