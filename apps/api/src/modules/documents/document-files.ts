import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { inBatches } from '../../platform/database/in-batches';
import { secretsOf } from '../../platform/database/secrets/key-ring';
import { LOST_KEY } from '../../platform/database/secrets/lost-key';
import type { Db, Flag } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { defineJob } from '../../platform/jobs/define-job';
import type { Storage } from '../../platform/storage/open-storage';
import { removeUnfinished } from '../../platform/storage/unfinished-files';

/** No route serves this folder by a file's name, as one does the photos'. */
export const DOCUMENTS_FOLDER = 'documents';

const HOUR_MS = 3600_000;
const KEYS_AT_ONCE = 500;

/** It begins with the time, by which the sweep knows a file whose row may be on its way. */
const newFileKey = (): string => `${DOCUMENTS_FOLDER}/${Date.now()}-${randomUUID()}`;

const isSettled = (key: string): boolean =>
  Number.parseInt(path.basename(key)) < Date.now() - HOUR_MS;

type Site = Pick<Storage, 'db' | 'files'>;

export interface StoredFile {
  fileKey: string;
  isSealed: Flag;
}

/** Encrypts it with the site's key. Returns its `fileKey`. */
export async function writeDocumentFile({ db, files }: Site, bytes: Buffer): Promise<string> {
  const fileKey = newFileKey();
  await files.write(fileKey, secretsOf(db).sealBytes(fileKey, bytes));
  return fileKey;
}

/** Null if the file is gone. */
export async function readDocumentFile(
  { db, files }: Site,
  { fileKey, isSealed }: StoredFile,
): Promise<Buffer | null> {
  const stored = await files.read(fileKey);
  if (!stored || !isSealed) return stored;
  const bytes = secretsOf(db).unsealBytes(fileKey, stored);
  if (!bytes) throw new HttpError(503, LOST_KEY);
  return bytes;
}

export const removeDocumentFiles = defineJob<{ keys: string[] }>({
  name: 'remove-documents',
  title: 'Removing deleted documents',

  async run({ files }, { keys }) {
    for (const key of keys) await files.remove(key);
  },
});

export interface DealItem {
  dealId: number;
  itemKey: string;
}

export const copyDocument = defineJob<{ id: number; item: DealItem }>({
  name: 'copy-document',
  title: "Keeping a document in a won deal's file",

  async run(site, { id, item }) {
    // One that has been erased or locked since is not copied.
    const source = site.db
      .selectFrom('documents')
      .where('id', '=', id)
      .where('dealId', 'is not', null);
    const document = await source.selectAll().executeTakeFirst();
    const bytes = document && (await readDocumentFile(site, document));
    if (!bytes) return;
    const { kind, name, type, size, createdAt } = document;
    const fileKey = await writeDocumentFile(site, bytes);
    await site.db
      .insertInto('documents')
      .values({ ...item, kind, name, type, size, createdAt, fileKey, isSealed: 1, isKept: 1 })
      .execute();
  },
});

const plainDocuments = (db: Db) =>
  db.selectFrom('documents').select(['id', 'fileKey']).where('isSealed', '=', 0);

/** A key's content never changes, so each gets a new file. */
export const sealDocuments = defineJob<null>({
  name: 'seal-documents',
  title: 'Encrypting stored documents',

  async run(app) {
    // They would be lost once the operator had put the right key back. The sweep tries again.
    if (await app.hasLostKey()) return;
    const { db, files } = app;
    for (const { id, fileKey } of await plainDocuments(db).execute()) {
      const bytes = await files.read(fileKey);
      if (!bytes) continue;
      await db
        .updateTable('documents')
        .set({ fileKey: await writeDocumentFile({ db, files }, bytes), isSealed: 1 })
        .where((eb) => eb.and({ id, fileKey }))
        .execute();
      await files.remove(fileKey);
    }
  },
});

/** For the files whose rows went with their listing, or were never stored. */
export const sweepDocuments = defineJob<null>({
  name: 'sweep-documents',
  title: "Removing deleted properties' documents",
  everyMs: HOUR_MS,

  async run({ db, files, settings }) {
    if (await plainDocuments(db).limit(1).executeTakeFirst()) await sealDocuments.queue(db, null);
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
