import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { inBatches } from '../../platform/database/in-batches';
import { defineJob } from '../../platform/jobs/define-job';
import { removeUnfinished } from '../../platform/storage/unfinished-files';

/** No route serves this folder by a file's name, as one does the photos'. */
export const DOCUMENTS_FOLDER = 'documents';

const HOUR_MS = 3600_000;
const KEYS_AT_ONCE = 500;

/** It begins with the time, by which the sweep knows a file whose row may be on its way. */
export const newFileKey = (): string => `${DOCUMENTS_FOLDER}/${Date.now()}-${randomUUID()}`;

const isSettled = (key: string): boolean =>
  Number.parseInt(path.basename(key)) < Date.now() - HOUR_MS;

export const removeDocumentFiles = defineJob<{ keys: string[] }>({
  name: 'remove-documents',
  title: 'Removing deleted documents',

  async run({ files }, { keys }) {
    for (const key of keys) await files.remove(key);
  },
});

/** For the files whose rows went with their listing, or were never stored. */
export const sweepDocuments = defineJob<null>({
  name: 'sweep-documents',
  title: "Removing deleted properties' documents",
  everyMs: HOUR_MS,

  async run({ db, files, settings }) {
    await removeUnfinished(path.join(settings.DATA_DIR, DOCUMENTS_FOLDER));
    const keys = (await files.list(DOCUMENTS_FOLDER)).filter(isSettled);
    for (const batch of inBatches(keys, KEYS_AT_ONCE)) {
      const rows = await db
        .selectFrom('documents')
        .select('fileKey')
        .where('fileKey', 'in', batch)
        .execute();
      const named = new Set(rows.map(({ fileKey }) => fileKey));
      for (const key of batch) if (!named.has(key)) await files.remove(key);
    }
  },
});
