import { dubaiDate } from '@agent-panel/domain/listings';
import type { FastifyInstance } from 'fastify';
import type { Db } from '../../platform/database/tables';
import { defineJob } from '../../platform/jobs/define-job';
import { notifyAdmins } from '../notifications';
import { askForBackup, readBackupState } from './backup-store';
import { shelve } from './backup-thread';
import { isDue } from './schedule';

const MAX_ERROR_LENGTH = 500;

function reasonOf({ message, name, cause }: Error): string {
  const reason = cause instanceof Error ? reasonOf(cause) : message || name;
  return reason.slice(0, MAX_ERROR_LENGTH);
}

function finish(
  db: Db,
  id: number,
  outcome: { startedAt: string; place?: string; error?: string },
  isNews: boolean,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await trx
      .updateTable('backups')
      .set({ ...outcome, finishedAt: new Date().toISOString() })
      .where('id', '=', id)
      .execute();
    await trx
      .deleteFrom('backups')
      .where('id', '<', id)
      .$if(!outcome.place, (earlier) => earlier.where('place', 'is', null))
      .execute();
    if (outcome.error && isNews)
      await notifyAdmins(trx, {
        kind: 'backup-failed',
        title: 'The backup has failed',
        link: '?section=background-work',
        subjectId: id,
        subjectName: '',
        detail: outcome.error,
      });
  });
}

async function backUpIfDue(app: FastifyInstance): Promise<void> {
  const { db, settings } = app;
  if (!settings.BACKUP_TO) return;
  const [state, now] = [await readBackupState(app), new Date()];
  if (!isDue(state, now)) return;
  // A new server that waits for its restore must not push the good backups off the shelf.
  if (!(await db.selectFrom('accounts').select('id').limit(1).executeTakeFirst())) return;

  const id = await askForBackup(db);
  const outcome = await shelve(settings, now).then(
    (place) => ({ place }),
    (error: Error) => {
      app.log.error(error, 'The backup has failed');
      return { error: reasonOf(error) };
    },
  );
  // Admins hear once a day, however often it is tried.
  const isNews = !state.failure || dubaiDate(new Date(state.failure.at)) !== dubaiDate(new Date());
  await finish(db, id, { ...outcome, startedAt: now.toISOString() }, isNews);
}

export const scheduledBackup = defineJob<null>({
  name: 'scheduled-backup',
  title: 'Scheduled backup',
  everyMs: 30_000,
  run: backUpIfDue,
});
