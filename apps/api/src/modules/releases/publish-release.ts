import { phrase } from '@agent-panel/domain/core';
import type { PublishQuery, ReleaseOutcome } from '@agent-panel/validation/core';
import type { Db } from '../../platform/database/tables';
import { badField, HttpError } from '../../platform/http/http-error';
import type { Settings } from '../../platform/settings/settings';
import type { Storage } from '../../platform/storage/open-storage';
import { findAccount } from '../accounts';
import {
  MANIFEST,
  manifestAmong,
  parseManifest,
  requireUnchanged,
  storeBuild,
  type BuiltFiles,
} from './builds';
import { changeRemote, inState, requireFit, setState } from './change-release';
import { holdOn } from './holds';
import { addRelease, releaseHistory, type Manifest, type ReleaseRow } from './release-store';

const FETCH_TIMEOUT_MS = 10_000;

async function accountIds(db: Db, emails: string[]): Promise<number[]> {
  const ids = [];
  for (const email of new Set(emails)) {
    const account = await findAccount(db, email);
    if (!account) throw badField('trial', phrase('No account signs in as {{email}}.', { email }));
    ids.push(account.id);
  }
  return ids;
}

const KNOWN = 'the site already has this build';

const hasBuild = (history: ReleaseRow[], { hash }: Manifest): boolean =>
  history.some((row) => row.hash === hash);

const holdAgainstAutomatic = (history: ReleaseRow[]): string | null =>
  inState(history, 'trial').length > 0
    ? 'a trial is running'
    : holdOn(history, ({ state }) => state !== 'offered' && state !== 'dropped');

/** `storeFiles` runs once the checks have passed, and before anything points at the release. */
async function publish(
  db: Db,
  manifest: Manifest,
  source: string,
  { by, commit, trial, automatic }: PublishQuery,
  storeFiles?: () => Promise<void>,
): Promise<ReleaseOutcome> {
  const { name, hash } = manifest;
  const skipped = { name, hash, heldBack: KNOWN };
  if (automatic && hasBuild(await releaseHistory(db, name), manifest)) return skipped;
  const trialFor = trial && JSON.stringify(await accountIds(db, trial));
  await requireFit(db, manifest);
  await storeFiles?.();

  return changeRemote(db, name, async (trx, history) => {
    if (automatic && hasBuild(history, manifest)) return skipped;
    await requireFit(trx, manifest);
    const about = { source, publishedBy: by, commit };
    const heldBack = automatic && holdAgainstAutomatic(history);
    if (heldBack) {
      await setState(trx, inState(history, 'offered'), 'dropped', by);
      await addRelease(trx, manifest, { ...about, state: 'offered' });
      return { name, hash, heldBack };
    }
    // An earlier trial would keep its accounts behind everyone else.
    await setState(trx, inState(history, 'trial'), 'dropped', by);
    const [live] = inState(history, 'kept');
    if (trial || live?.hash !== hash || live.source !== source)
      await addRelease(trx, manifest, { ...about, state: trial ? 'trial' : 'kept', trialFor });
    return { name, hash };
  });
}

export function publishFiles(
  { db, files: store }: Storage,
  files: BuiltFiles,
  about: PublishQuery,
): Promise<ReleaseOutcome> {
  const manifest = manifestAmong(files);
  return publish(db, manifest, 'published', about, async () => {
    await requireUnchanged(store, manifest, files);
    await storeBuild(store, manifest, files);
  });
}

/** A build that its team serves from an origin of its own. */
export interface HostedBuild {
  folder: string;
  manifest: Manifest;
}

export async function readHostedBuild(
  { REMOTE_ORIGINS }: Settings,
  address: string,
): Promise<HostedBuild> {
  const folder = new URL(address.replace(/\/?$/, '/'));
  const { origin } = folder;
  if (!REMOTE_ORIGINS.includes(origin))
    throw new HttpError(400, phrase('{{origin}} is not in REMOTE_ORIGINS.', { origin }));

  const url = new URL(MANIFEST, folder).href;
  const signal = AbortSignal.timeout(FETCH_TIMEOUT_MS);
  const response = await fetch(url, { redirect: 'error', signal }).catch(() => null);
  if (!response)
    throw new HttpError(400, phrase('{{url}} did not answer, or redirected.', { url }));
  if (!response.ok)
    throw new HttpError(
      400,
      phrase('{{url}} answered {{status}}.', { url, status: response.status }),
    );
  return { folder: folder.href, manifest: parseManifest(await response.text(), url) };
}

export const publishHosted = (
  db: Db,
  { folder, manifest }: HostedBuild,
  about: PublishQuery,
): Promise<ReleaseOutcome> => publish(db, manifest, folder, about);
