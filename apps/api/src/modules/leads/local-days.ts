import dayjs from 'dayjs';
import timezone from 'dayjs/plugin/timezone';
import utc from 'dayjs/plugin/utc';

dayjs.extend(utc);
dayjs.extend(timezone);

const DAY = 'YYYY-MM-DD';

/** Writes a UTC time as the clocks of a zone show it: `2027-06-05 16:30`. */
export function wallClock(timeZone: string): (time: string) => string {
  // Swedish is the locale whose short form is the ISO order.
  const format = new Intl.DateTimeFormat('sv-SE', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'short',
  });
  return (time) => format.format(new Date(time));
}

/** Counting days from a UTC midnight keeps daylight saving out of the count. */
const todayIn = (timeZone: string, now: Date): dayjs.Dayjs =>
  dayjs.utc(wallClock(timeZone)(now.toISOString()).slice(0, DAY.length));

const startOf = (day: dayjs.Dayjs, timeZone: string): string =>
  dayjs.tz(day.format(DAY), timeZone).toISOString();

/** When today and tomorrow begin in a zone, in UTC. */
export function dayBounds(timeZone: string, now = new Date()): { today: string; tomorrow: string } {
  const today = todayIn(timeZone, now);
  return { today: startOf(today, timeZone), tomorrow: startOf(today.add(1, 'day'), timeZone) };
}

export interface Week {
  monday: string;
  from: string;
  until: string;
}

/** The last weeks in a zone, ending with the present one. */
export function lastWeeks(count: number, timeZone: string, now = new Date()): Week[] {
  const today = todayIn(timeZone, now);
  const thisMonday = today.subtract((today.day() + 6) % 7, 'day');
  return Array.from({ length: count }, (_, index) => {
    const monday = thisMonday.subtract(count - 1 - index, 'week');
    return {
      monday: monday.format(DAY),
      from: startOf(monday, timeZone),
      until: startOf(monday.add(1, 'week'), timeZone),
    };
  });
}
