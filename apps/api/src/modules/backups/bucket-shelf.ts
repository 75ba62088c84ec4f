import { createReadStream } from 'node:fs';
import { appendFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { KEY_FILE } from '../../platform/database/secrets/sealing';
import { sqliteFile } from '../../platform/database/sqlite-file';
import { backupBucket, type Settings } from '../../platform/settings/settings';
import { bucketStore } from '../../platform/storage/bucket-store';
import { diskStore } from '../../platform/storage/disk-store';
import type { FileStore } from '../../platform/storage/file-store';
import { openFileStore } from '../../platform/storage/open-file-store';
import { backUp } from './back-up';
import { isBackupName, type Shelf } from './shelf';

// Under `backups/<name>/`, each has its database in parts, its key, and a list that is written last.
// Photos, documents and releases never change, so all backups share one copy under `backup-files/`.

const BACKUPS = 'backups';
const SHARED = 'backup-files';
const PART_BYTES = 16 * 1024 * 1024;

interface Contents {
  parts: number;
  files: string[];
}

const contentsKey = (name: string): string => `${BACKUPS}/${name}/contents.json`;
const partKey = (name: string, part: number): string => `${BACKUPS}/${name}/database.${part}`;
const keyFileOf = (name: string): string => `${BACKUPS}/${name}/${KEY_FILE}`;
const nameIn = (key: string): string => key.split('/')[1] ?? '';

async function readWhole(store: FileStore, key: string): Promise<Buffer> {
  const bytes = await store.read(key);
  if (!bytes) throw new Error(`The bucket has no ${key}, so that is not a whole backup.`);
  return bytes;
}

const contentsOf = async (store: FileStore, name: string): Promise<Contents> =>
  JSON.parse(String(await readWhole(store, contentsKey(name))));

async function upload(
  settings: Settings,
  store: FileStore,
  name: string,
  folder: string,
): Promise<void> {
  const site = await openFileStore(settings);
  const shared = new Set(await store.list(SHARED));
  const contents: Contents = { parts: 0, files: [] };
  await backUp(settings, folder, async (_draft, key) => {
    if (!shared.has(`${SHARED}/${key}`)) {
      const bytes = await site.read(key);
      if (!bytes) return true;
      await store.write(`${SHARED}/${key}`, bytes);
    }
    contents.files.push(key);
    return true;
  });

  for await (const part of createReadStream(sqliteFile(folder), { highWaterMark: PART_BYTES }))
    await store.write(partKey(name, contents.parts++), part);
  const key = await diskStore(folder).read(KEY_FILE);
  if (key) await store.write(keyFileOf(name), key);
  await store.write(contentsKey(name), Buffer.from(JSON.stringify(contents)));
}

export function bucketShelf(settings: Settings, store: FileStore, address: string): Shelf {
  return {
    placeOf: (name) => `${address.replace(/\/+$/, '')}/${name}`,
    async names() {
      const finished = (await store.list(BACKUPS)).filter(
        (key) => key === contentsKey(nameIn(key)),
      );
      return finished.map(nameIn).filter(isBackupName).sort();
    },
    async add(name) {
      const scratch = await mkdtemp(path.join(tmpdir(), 'agent-panel-backup-'));
      await upload(settings, store, name, path.join(scratch, name)).finally(() =>
        rm(scratch, { recursive: true }),
      );
    },
    async keepOnly(kept) {
      const old = (await store.list(BACKUPS)).filter(
        (key) => isBackupName(nameIn(key)) && !kept.includes(nameIn(key)),
      );
      // Sorted, a backup's list goes first, so one that is half removed is never offered.
      for (const key of old.sort()) await store.remove(key);
      const unused = new Set(await store.list(SHARED));
      for (const name of kept)
        for (const key of (await contentsOf(store, name)).files) unused.delete(`${SHARED}/${key}`);
      for (const key of unused) await store.remove(key);
    },
  };
}

/** Makes a data folder of a backup in this store. */
export async function download(store: FileStore, name: string, folder: string): Promise<void> {
  const { parts, files } = await contentsOf(store, name);
  const disk = diskStore(folder);
  for (let part = 0; part < parts; part += 1)
    await appendFile(sqliteFile(folder), await readWhole(store, partKey(name, part)));
  for (const key of files) {
    if (key.split(/[\\/]/).includes('..')) throw new Error(`${key} is not a file of a backup.`);
    await disk.write(key, await readWhole(store, `${SHARED}/${key}`));
  }
  const key = await store.read(keyFileOf(name));
  if (key) await disk.write(KEY_FILE, key);
}

/** The same of `s3://bucket/prefix/name`. */
export async function fetchBackup(
  settings: Settings,
  place: string,
  folder: string,
): Promise<void> {
  const name = path.posix.basename(place);
  const bucket = backupBucket(settings, place.slice(0, place.lastIndexOf(name)));
  if (!bucket || !isBackupName(name))
    throw new Error(`${place} names no backup. "agent-panel backups" lists them.`);
  await download(await bucketStore(bucket), name, folder);
}
