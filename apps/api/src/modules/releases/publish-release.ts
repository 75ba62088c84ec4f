import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { releaseManifest, type ReleaseManifest } from '@agent-panel/validation/core';
import * as z from 'zod';
import type { Storage } from '../../platform/storage/open-storage';
import { diskStore } from '../../platform/storage/disk-store';
import {
  makeLive,
  markRolledBack,
  releaseHistory,
  RELEASES_FOLDER,
  rollBackTarget,
} from './release-store';
import { checkAgainstShell, recordShellVersions } from './shell-versions';

const MANIFEST = 'release.json';
const FETCH_TIMEOUT_MS = 10_000;

function parseManifest(json: unknown, where: string): ReleaseManifest {
  const { data, error } = releaseManifest.safeParse(json);
  if (error)
    throw new Error(
      `${where} is not a release manifest. ${z.prettifyError(error).replace(/\s+/g, ' ')}`,
    );
  return data;
}

const readJson = async (file: string): Promise<unknown> => JSON.parse(await readFile(file, 'utf8'));

async function manifestIn(folder: string): Promise<ReleaseManifest> {
  const missing = [MANIFEST, 'remote-entry.js'].find(
    (file) => !existsSync(path.join(folder, file)),
  );
  if (missing) throw new Error(`${folder} is not a built remote: it has no ${missing}.`);
  return parseManifest(await readJson(path.join(folder, MANIFEST)), path.join(folder, MANIFEST));
}

/** The files go first, so the release is whole by the time that anything points at it. */
export async function publishFolder(
  { db, files }: Storage,
  folder: string,
  source = 'published',
): Promise<ReleaseManifest> {
  const manifest = await manifestIn(folder);
  await checkAgainstShell(db, manifest);
  for (const file of await diskStore(folder).list('.')) {
    await files.write(
      `${RELEASES_FOLDER}/${manifest.name}/${manifest.hash}/${file}`,
      await readFile(path.join(folder, file)),
    );
  }
  await makeLive(db, manifest, source);
  return manifest;
}

/** For a remote that its team serves from an origin of its own. */
export async function publishUrl(
  { db, settings }: Storage,
  address: string,
): Promise<ReleaseManifest> {
  const folder = new URL(address.replace(/\/?$/, '/'));
  if (!settings.REMOTE_ORIGINS.includes(folder.origin))
    throw new Error(`${folder.origin} is not in REMOTE_ORIGINS.`);

  const url = new URL(MANIFEST, folder);
  const response = await fetch(url, {
    redirect: 'error',
    signal: AbortSignal.timeout(FETCH_TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  const manifest = parseManifest(await response.json(), url.href);
  await checkAgainstShell(db, manifest);
  await makeLive(db, manifest, folder.href);
  return manifest;
}

export async function rollBack({ db }: Storage, name: string): Promise<ReleaseManifest> {
  const { target, undone } = await rollBackTarget(db, name);
  const manifest = JSON.parse(target.manifest) as ReleaseManifest;
  await checkAgainstShell(db, manifest);
  await markRolledBack(db, undone);
  return manifest;
}

/** Run at start. A remote that came with the server goes live once, so a restart undoes no team's release or roll-back. */
export async function publishBundledApps(storage: Storage, builtApps: string): Promise<void> {
  await recordShellVersions(
    storage.db,
    (await readJson(path.join(builtApps, 'shell/versions.json'))) as Record<string, string>,
  );

  const folders = (await readdir(builtApps)).map((app) => path.join(builtApps, app));
  for (const folder of folders.filter((candidate) => existsSync(path.join(candidate, MANIFEST)))) {
    const { name, hash } = await manifestIn(folder);
    const lastBundled = (await releaseHistory(storage.db, name)).find(
      ({ source }) => source === 'bundled',
    );
    if (lastBundled?.hash !== hash) await publishFolder(storage, folder, 'bundled');
  }
}
