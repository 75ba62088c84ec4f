import { dubaiDate } from '@agent-panel/domain/listings';
import type { BackupState } from '@agent-panel/validation/core';
import type { Settings } from '../../platform/settings/settings';
import { timeOfBackup } from './shelf';

const RETRY_MS = 3600_000;

export const timesOf = ({ BACKUP_AT }: Pick<Settings, 'BACKUP_AT'>): string[] =>
  BACKUP_AT.split(/, ?/);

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

/**
 * Of these, oldest first: the first backup of each of the last due times, and the newest. So pressing
 * Back Up Now after a mishap, however often, removes no backup from before it.
 */
export function backupsToKeep(
  names: string[],
  settings: Pick<Settings, 'BACKUP_AT' | 'BACKUPS_KEPT'>,
): string[] {
  const dueTimes = names.map((name) => lastDueTime(timesOf(settings), timeOfBackup(name)));
  const firsts = names.filter((_, index) => dueTimes[index] !== dueTimes[index - 1]);
  return [...new Set([...firsts.slice(-settings.BACKUPS_KEPT), ...names.slice(-1)])];
}
