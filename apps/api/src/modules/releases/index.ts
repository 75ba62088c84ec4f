import type { ServerModule } from '../../platform/modules/server-module';
import { browserRoutes } from './browser-routes';
import { collectRouteNames } from './deployed-site';
import { measureFailures } from './release-failures';
import { releaseRoutes } from './release-routes';

export const releasesModule: ServerModule = {
  routes: [browserRoutes, releaseRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare(app) {
    collectRouteNames(app);
    measureFailures(app);
  },
};

export { readBuild } from './builds';
export { publishBundledApps } from './bundled-releases';
export { RELEASE_CHANGES, type ReleaseChange } from './change-release';
export { listReleases } from './list-releases';
export { pruneReleases } from './prune-releases';
export { publishFiles, publishHosted, readHostedBuild } from './publish-release';
export { liveReleases } from './live-releases';
export { createToken, listTokens, revokeToken } from './release-tokens';
