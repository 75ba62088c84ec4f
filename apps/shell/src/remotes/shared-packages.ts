import { getInstance } from '@module-federation/enhanced/runtime';

/**
 * The federation runtime keeps the promise of a shared package's download even when it rejects, so
 * one lost connection would break every remote that needs the package until the page is reloaded.
 */
export function forgetFailedPackages(): void {
  for (const shared of Object.values(getInstance()?.options.shared ?? {}).flat()) {
    const { get } = shared;
    // `this`, because the runtime may have made a copy.
    shared.get = async function (this: typeof shared) {
      try {
        return await get();
      } catch (error) {
        this.loading = null;
        throw error;
      }
    };
  }
}

/**
 * The runtime files a package under the first remote that asks for it, and drops that remote's
 * packages when it is registered again. They are all the shell's, and no remote has a copy.
 */
export function reclaimPackages(): void {
  const shell = getInstance();
  if (!shell) return;
  for (const versions of Object.values(shell.shareScopeMap['default'] ?? {}))
    for (const shared of Object.values(versions)) shared.from = shell.name;
}
