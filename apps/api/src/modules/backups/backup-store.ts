import type { BackupState } from '@agent-panel/validation/core';
import type { Generated } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { takeSiteTurn } from '../../platform/database/take-turn';
import type { Storage } from '../../platform/storage/open-storage';
import { timesOf } from './schedule';

/** A try at a scheduled backup. One that is not finished is running, or about to. */
interface BackupsTable {
  id: Generated<number>;
  startedAt: string;
  finishedAt: string | null;
  place: string | null;
  error: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    backups: BackupsTable;
  }
}

const newestTries = (db: Db) => db.selectFrom('backups').selectAll().orderBy('id', 'desc');

/** The id of the unfinished try, which is made if there is none. */
export function askForBackup(db: Db): Promise<number> {
  return db.transaction().execute(async (trx) => {
    await takeSiteTurn(trx);
    const waiting = await newestTries(trx).where('finishedAt', 'is', null).executeTakeFirst();
    const asking = trx.insertInto('backups').values({ startedAt: new Date().toISOString() });
    return (waiting ?? (await asking.returning('id').executeTakeFirstOrThrow())).id;
  });
}

export async function readBackupState({
  db,
  settings,
}: Pick<Storage, 'db' | 'settings'>): Promise<BackupState> {
  const { BACKUP_TO, BACKUPS_KEPT } = settings;
  // A good backup removes the tries before it, and a failure the failures, so these are few.
  const tries = await newestTries(db).execute();
  const good = tries.find(({ place }) => place !== null);
  const ended = tries.find(({ finishedAt }) => finishedAt !== null);
  return {
    schedule: BACKUP_TO ? { to: BACKUP_TO, times: timesOf(settings), kept: BACKUPS_KEPT } : null,
    last: good?.place ? { at: good.startedAt, place: good.place } : null,
    failure: ended?.error && ended.finishedAt ? { at: ended.finishedAt, error: ended.error } : null,
    isRunning: Boolean(BACKUP_TO) && tries.some(({ finishedAt }) => finishedAt === null),
  };
}
