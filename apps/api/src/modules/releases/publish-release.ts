import { phrase } from '@agent-panel/domain/core';
import type { PublishQuery } from '@agent-panel/validation/core';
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
import { addRelease, type Manifest } from './release-store';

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

/** `storeFiles` runs once the checks have passed, and before anything points at the release. */
async function publish(
  db: Db,
  manifest: Manifest,
  source: string,
  { by, commit, trial }: PublishQuery,
  storeFiles?: () => Promise<void>,
): Promise<Manifest> {
  const trialFor = trial && JSON.stringify(await accountIds(db, trial));
  await requireFit(db, manifest);
  await storeFiles?.();

  await changeRemote(db, manifest.name, async (trx, history) => {
    await requireFit(trx, manifest);
    // An earlier trial would keep its accounts behind everyone else.
    await setState(trx, inState(history, 'trial'), 'dropped', by);
    const [live] = inState(history, 'kept');
    if (!trial && live?.hash === manifest.hash && live.source === source) return;
    const state = trial ? 'trial' : 'kept';
    await addRelease(trx, manifest, { source, state, publishedBy: by, commit, trialFor });
  });
  return manifest;
}

export function publishFiles(
  { db, files: store }: Storage,
  files: BuiltFiles,
  about: PublishQuery,
): Promise<Manifest> {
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
): Promise<Manifest> => publish(db, manifest, folder, about);
