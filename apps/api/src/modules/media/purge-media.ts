import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Db } from '../../platform/database/tables';
import { DAY_MS, defineJob } from '../../platform/jobs/define-job';
import { RELEASES_FOLDER } from '../../platform/storage/file-store';
import type { Storage } from '../../platform/storage/open-storage';
import { removeUnfinished } from '../../platform/storage/unfinished-files';
import { removeStaleIncoming } from './incoming-files';
import { MEDIA_FOLDER, removeMedia } from './media-files';
import { dropUsed } from './media-users';
import type { UploadsTable } from './upload-store';

export const GRACE_DAYS = 30;
const ROWS_AT_ONCE = 500;

type Upload = Pick<UploadsTable, 'id' | 'kind' | 'fileName' | 'unusedSince'>;

/** An agent may have pasted its URL anywhere, so it stays unless a deleted listing has released it. */
const isInLibrary = ({ kind, unusedSince }: Upload): boolean => kind === 'media' && !unusedSince;

async function* allUploads(db: Db): AsyncGenerator<Upload[]> {
  let after = '';
  for (;;) {
    const uploads = await db
      .selectFrom('uploads')
      .select(['id', 'kind', 'fileName', 'unusedSince'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(ROWS_AT_ONCE)
      .execute();
    const last = uploads.at(-1);
    if (!last) return;
    yield uploads;
    after = last.id;
    await setImmediate();
  }
}

async function findUnused(db: Db): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const uploads of allUploads(db))
    for (const upload of uploads) if (!isInLibrary(upload)) ids.add(upload.id);
  if (ids.size > 0) await dropUsed(db, ids);
  return ids;
}

async function mark(db: Db, uploads: Upload[], unusedSince: string | null): Promise<void> {
  const ids = uploads.map(({ id }) => id);
  if (ids.length > 0)
    await db.updateTable('uploads').set({ unusedSince }).where('id', 'in', ids).execute();
}

/**
 * The tables are not read at one moment, so one run can miss a file that is moving from a draft to
 * a listing. That only marks it: a file goes once every run of the grace has found it unused.
 */
async function purgeUnused({ db, files }: Storage): Promise<void> {
  const unused = await findUnused(db);
  const graceStart = new Date(Date.now() - GRACE_DAYS * DAY_MS).toISOString();

  for await (const uploads of allUploads(db)) {
    const usedAgain = uploads.filter(({ id, unusedSince }) => unusedSince && !unused.has(id));
    const newlyUnused = uploads.filter(({ id, unusedSince }) => !unusedSince && unused.has(id));
    await mark(db, usedAgain, null);
    await mark(db, newlyUnused, new Date().toISOString());

    for (const { id, fileName, unusedSince } of uploads) {
      if (!unused.has(id) || !unusedSince || unusedSince > graceStart) continue;
      // The row goes last, so that a run that is cut short leaves no file without one.
      await removeMedia(files, fileName);
      await db.deleteFrom('uploads').where('id', '=', id).execute();
    }
  }
}

export const purgeMedia = defineJob<null>({
  name: 'purge-media',
  title: 'Removing unused media',
  everyMs: DAY_MS,

  async run(app) {
    await removeStaleIncoming();
    for (const folder of [MEDIA_FOLDER, RELEASES_FOLDER])
      await removeUnfinished(path.join(app.settings.DATA_DIR, folder));
    await purgeUnused(app);
  },
});
