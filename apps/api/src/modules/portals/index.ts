import { portalsSchemaTranslations } from '@agent-panel/validation/portals';
import type { ServerModule } from '../../platform/modules/server-module';
import { agentMoved } from '../agencies';
import { keepMediaNamedIn } from '../media';
import { passOverBrought } from './adverts/default-ticks';
import { tickRoutes } from './adverts/tick-routes';
import { connectionRoutes } from './connections/connection-routes';
import { someSealedKeys } from './connections/connection-store';
import { feedRoutes } from './feeds/feed-routes';
import { hookRoutes } from './leads/hook-routes';
import { pullLeads } from './leads/pull-leads';
import { publishListings } from './property-finder/publish-listings';
import { portalRounds, updateAdverts } from './rounds';

export const portalsModule: ServerModule = {
  routes: [connectionRoutes, feedRoutes, hookRoutes, tickRoutes],
  jobs: [portalRounds, publishListings, pullLeads, updateAdverts],
  translations: [
    portalsSchemaTranslations,
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  sealed: someSealedKeys,
  prepare() {
    agentMoved.listen(passOverBrought);
    keepMediaNamedIn('portalAdverts', 'ownerId', 'feed', 'searchReference');
  },
};

export { setTicks } from './adverts/set-ticks';
