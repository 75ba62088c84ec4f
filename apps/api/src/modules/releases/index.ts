import type { ServerModule } from '../../platform/modules/server-module';
import { releaseRoutes } from './release-routes';

export const releasesModule: ServerModule = {
  routes: [releaseRoutes],
};

export { publishBundledApps, publishFolder, publishUrl, rollBack } from './publish-release';
export {
  RELEASES_FOLDER,
  liveReleases,
  liveRows,
  pruneReleases,
  releaseHistory,
} from './release-store';
