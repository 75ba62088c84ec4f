import { dubaiDate } from '@agent-panel/domain/listings';
import type { BackupState } from '@agent-panel/validation/core';

const RETRY_MS = 3600_000;

/** The latest of these times of day in Dubai that has come. */
export function lastDueTime(times: string[], now: Date): string {
  const due = [0, -1].flatMap((days) =>
    times.map((time) => Date.parse(`${dubaiDate(now, days)}T${time}:00+04:00`)),
  );
  return new Date(Math.max(...due.filter((time) => time <= now.getTime()))).toISOString();
}

/** One that was missed while the server was down is made up for, and a failed one is tried every hour. */
export function isDue({ schedule, last, failure, isRunning }: BackupState, now: Date): boolean {
  if (!schedule) return false;
  if (isRunning) return true;
  if (failure) return now.getTime() - Date.parse(failure.at) >= RETRY_MS;
  return !last || last.at < lastDueTime(schedule.times, now);
}
