import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { releaseManifest, type Release, type ReleaseManifest } from '@agent-panel/validation';
import type { Settings } from '../settings';

export const REMOTES_PATH = '/remotes/';

const MANIFEST = 'release.json';

/** Holds `<remote>/<hash>/`, each written once and never changed. */
export const releasesFolder = (settings: Settings): string =>
  path.join(settings.DATA_DIR, 'releases');

/** Holds `<remote>.json`, the manifest of the release that is live. */
const pointersFolder = (settings: Settings): string =>
  path.join(settings.DATA_DIR, 'live-releases');

async function readManifest(file: string): Promise<ReleaseManifest> {
  return releaseManifest.parse(JSON.parse(await readFile(file, 'utf8')));
}

/** Both the folder and the pointer appear by a rename, so no reader sees half of either. */
async function publish(settings: Settings, buildFolder: string): Promise<void> {
  const manifest = await readManifest(path.join(buildFolder, MANIFEST));
  const folder = path.join(releasesFolder(settings), manifest.name, manifest.hash);
  if (!existsSync(folder)) {
    await rm(`${folder}.part`, { recursive: true, force: true });
    await cp(buildFolder, `${folder}.part`, { recursive: true });
    await rename(`${folder}.part`, folder);
  }

  const pointer = path.join(pointersFolder(settings), `${manifest.name}.json`);
  await mkdir(pointersFolder(settings), { recursive: true });
  await writeFile(`${pointer}.part`, JSON.stringify(manifest));
  await rename(`${pointer}.part`, pointer);
}

/** Makes live the remotes that were built with this server. */
export async function publishBundledRemotes(settings: Settings, builtApps: string): Promise<void> {
  for (const app of await readdir(builtApps)) {
    const folder = path.join(builtApps, app);
    if (existsSync(path.join(folder, MANIFEST))) await publish(settings, folder);
  }
}

export async function liveReleases(settings: Settings): Promise<Release[]> {
  const folder = pointersFolder(settings);
  const pointers = existsSync(folder)
    ? (await readdir(folder)).filter((file) => file.endsWith('.json'))
    : [];
  const manifests = await Promise.all(
    pointers.map((file) => readManifest(path.join(folder, file))),
  );
  return manifests.map((manifest) => ({
    ...manifest,
    entry: `${REMOTES_PATH}${manifest.name}/${manifest.hash}/remote-entry.js`,
  }));
}
