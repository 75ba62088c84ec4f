import { portalsSchemaTranslations } from '@agent-panel/validation/portals';
import type { ServerModule } from '../../platform/modules/server-module';
import { agentMoved } from '../firms';
import { listingsChanged } from '../listings';
import { keepMediaNamedIn } from '../media';
import { skipDefaultsForMovedListings } from './adverts/default-ticks';
import { tickRoutes } from './adverts/tick-routes';
import { markStale } from './adverts/tick-store';
import { connectionRoutes } from './connections/connection-routes';
import { someSealedKeys } from './connections/connection-store';
import { feedRoutes } from './feeds/feed-routes';
import { fetchMetaLead } from './lead-forms/meta';
import { hookRoutes } from './leads/hook-routes';
import { pullLeads } from './leads/pull-leads';
import { finderRoutes } from './property-finder/finder-routes';
import { publishListings } from './property-finder/publish-listings';
import { syncPortals, updateAdverts } from './sync-portals';

export const portalsModule: ServerModule = {
  routes: [connectionRoutes, feedRoutes, finderRoutes, hookRoutes, tickRoutes],
  jobs: [syncPortals, publishListings, pullLeads, updateAdverts, fetchMetaLead],
  translations: [
    portalsSchemaTranslations,
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  sealed: someSealedKeys,
  prepare() {
    agentMoved.listen(skipDefaultsForMovedListings);
    listingsChanged.listen(markStale);
    keepMediaNamedIn('portalAdverts', 'ownerId', 'feed', 'searchReference');
  },
};

export { setTicks } from './adverts/set-ticks';
