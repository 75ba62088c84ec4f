import { incompatibilities } from '@agent-panel/domain/core';
import type { RemoteModule } from '@agent-panel/remote-kit';
import type { Release } from '@agent-panel/validation/core';
import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import { reportFailure } from './report-release';
import { reclaimPackages } from './shared-packages';

/** The contract and shared packages that this shell was built with. */
declare const SHELL_VERSIONS: Record<string, string>;

const TIMEOUT_MS = 8000;

export class RemoteError extends Error {
  constructor(
    readonly stage: 'incompatible' | 'timeout' | 'download',
    detail: string,
    options?: ErrorOptions,
  ) {
    super(detail, options);
  }
}

export interface LoadedRemote {
  module: RemoteModule;
  /** What it is: the release that was asked for, or an earlier one. */
  release: Release;
  asked: Release;
  /** Whether another is left to try if this one crashes. */
  hasFallback: boolean;
}

const loaded = new Map<string, LoadedRemote>();
const loading = new Map<string, Promise<LoadedRemote>>();
/** The entries that crashed in this tab, and have a release to fall back to. */
const crashed = new Set<string>();
const attempts = new Map<string, number>();

async function download({ name, entry }: Release): Promise<RemoteModule> {
  const attempt = attempts.get(name) ?? 0;
  attempts.set(name, attempt + 1);

  // The federation runtime remembers a failed entry, and the browser would wait on a hung one, so
  // each new attempt registers a new URL. It must not meet the chunks of an earlier release either.
  Reflect.deleteProperty(window, `remote:${name}`);
  Reflect.deleteProperty(window, `chunks:${name}`);
  const url = new URL(attempt === 0 ? entry : `${entry}?attempt=${attempt}`, location.href).href;
  reclaimPackages();
  registerRemotes([{ name, entry: url, entryGlobalName: `remote:${name}` }], {
    force: attempt > 0,
  });

  const exposed = await loadRemote<{ default?: RemoteModule }>(`${name}/remote`);
  if (!exposed?.default) throw new Error(`${name} exposes no module`);
  return exposed.default;
}

function checkAndDownload(release: Release): Promise<RemoteModule> {
  return new Promise((resolve, reject) => {
    const mismatches = incompatibilities(release.requires, SHELL_VERSIONS);
    if (mismatches.length > 0)
      return reject(new RemoteError('incompatible', mismatches.join('; ')));

    setTimeout(() => reject(new RemoteError('timeout', release.entry)), TIMEOUT_MS);
    download(release).then(resolve, (error: Error) =>
      reject(new RemoteError('download', error.message, { cause: error })),
    );
  });
}

/** The release and its fallbacks, less those that crashed here. The last stays, since its other parts may work. */
function candidatesFor(release: Release): Release[] {
  const { previous, furtherBack = [] } = release;
  const earlier = previous
    ? [previous, ...furtherBack.map((one) => ({ ...previous, ...one }))]
    : [];
  return [release, ...earlier].filter(
    ({ entry }, index) => !crashed.has(entry) || index === earlier.length,
  );
}

async function loadWithFallback(
  asked: Release,
  [release = asked, ...others] = candidatesFor(asked),
): Promise<LoadedRemote> {
  const hasFallback = others.length > 0;
  try {
    return { module: await checkAndDownload(release), release, asked, hasFallback };
  } catch (error) {
    const { stage, cause } = error as RemoteError;
    reportFailure(release, 'load', cause);
    // When a fallback hangs too, the network is at fault, and another wait would not help.
    if (!hasFallback || (stage === 'timeout' && release !== asked)) throw error;
    return loadWithFallback(asked, others);
  }
}

export function loadedRemote(name: string): LoadedRemote | undefined {
  return loaded.get(name);
}

/** A tab keeps the release that it loaded first. A failure is not kept, so calling again retries. */
export function loadRelease(release: Release): Promise<LoadedRemote> {
  const { name } = release;
  const isWanted = (): boolean => loading.get(name) === load;
  const load: Promise<LoadedRemote> =
    loading.get(name) ??
    loadWithFallback(release).then(
      (remote) => {
        if (isWanted()) loaded.set(name, remote);
        return remote;
      },
      (error: unknown) => {
        if (isWanted()) forgetRemote(name);
        throw error;
      },
    );
  loading.set(name, load);
  return load;
}

/** A failure is shown when the remote is needed, which loads it again. */
export async function prefetchRelease(release: Release): Promise<void> {
  await loadRelease(release).catch(() => undefined);
}

export function forgetRemote(name: string): void {
  loaded.delete(name);
  loading.delete(name);
}

/** Reports a crash, and says whether `loadRelease` now gives an earlier release. */
export function fallBackAfterCrash(
  remote: LoadedRemote,
  error: unknown,
  componentStack?: string | null,
): boolean {
  const { release, asked, hasFallback } = remote;
  // An earlier release is not at fault for lacking a later section.
  if (release !== asked && error instanceof RemoteError) return false;
  reportFailure(release, 'render', error, componentStack);
  if (!hasFallback) return false;
  crashed.add(release.entry);
  // Another of its parts may have fallen back already.
  if (loaded.get(release.name) === remote) forgetRemote(release.name);
  return true;
}
