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
