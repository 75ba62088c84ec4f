import { getInstance, type ModuleFederation } from '@module-federation/enhanced/runtime';

type SharedPackage = ModuleFederation['shareScopeMap'][string][string][string];

function sharedPackages(): SharedPackage[] {
  const packages = Object.values(getInstance()?.shareScopeMap['default'] ?? {});
  return packages.flatMap((versions) => Object.values(versions));
}

/**
 * The federation runtime keeps the promise of a shared package's download even when it rejects, so
 * one lost connection would break every remote that needs the package until the page is reloaded.
 */
export function forgetFailedPackages(): void {
  for (const shared of sharedPackages()) {
    const { get } = shared;
    shared.get = async () => {
      try {
        return await get();
      } catch (error) {
        shared.loading = null;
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
  for (const shared of sharedPackages()) shared.from = shell.name;
}
