import { dateFormat, readValue } from '@agent-panel/ui/core';
import type { Unread } from '@agent-panel/validation/core';
import dayjs from 'dayjs';

export const userTimeZone = (): string => dateFormat('en', {}).resolvedOptions().timeZone;

/** A time as its two inputs hold it: on the user's clock, with no offset. */
export interface WallClock {
  day?: string | Unread | null;
  time?: string;
}

export function toWallClock(stored: string): WallClock {
  const local = dayjs(stored).locale('en');
  return { day: local.format('YYYY-MM-DD'), time: local.format('HH:mm') };
}

/** Blank, which the server refuses, unless both parts are there and read. */
export function toUtc({ day, time }: WallClock = {}): string {
  const date = readValue(day);
  return date && time ? new Date(`${date}T${time}`).toISOString() : '';
}
