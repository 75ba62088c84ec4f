import { incompatibilities } from '@agent-panel/domain/core';
import type { RemoteModule } from '@agent-panel/remote-kit';
import type { Release } from '@agent-panel/validation/core';
import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import { reclaimPackages } from './shared-packages';

/** The contract and shared packages that this shell was built with. */
declare const SHELL_VERSIONS: Record<string, string>;

const TIMEOUT_MS = 8000;

export class RemoteError extends Error {
  constructor(
    readonly stage: 'incompatible' | 'timeout' | 'download',
    detail: string,
  ) {
    super(detail);
  }
}

const loaded = new Map<string, RemoteModule>();
const loading = new Map<string, Promise<RemoteModule>>();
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
      reject(new RemoteError('download', error.message)),
    );
  });
}

export function loadedRemote(name: string): RemoteModule | undefined {
  return loaded.get(name);
}

/** A tab keeps the release that it loaded first. A failure is not kept, so calling again retries. */
export function loadRelease(release: Release): Promise<RemoteModule> {
  const { name } = release;
  const load =
    loading.get(name) ??
    checkAndDownload(release).then(
      (remote) => {
        loaded.set(name, remote);
        return remote;
      },
      (error: unknown) => {
        forgetRemote(name);
        throw error;
      },
    );
  loading.set(name, load);
  return load;
}

/** A failure is reported when the remote is needed, which loads it again. */
export async function prefetchRelease(release: Release): Promise<void> {
  await loadRelease(release).catch(() => undefined);
}

export function forgetRemote(name: string): void {
  loaded.delete(name);
  loading.delete(name);
}
