import { marketplaceSchemaTranslations } from '@agent-panel/validation/marketplace';
import type { ServerModule } from '../../platform/modules/server-module';
import { frontRoutes } from './front/front-routes';
import { markedPhotoRoutes } from './marked-photo-routes';
import { crawlerRoutes } from './pages/crawler-routes';
import { publicAgentRoutes } from './public-agent-routes';
import { publicListingRoutes } from './public-listing-routes';
import { publicProjectRoutes } from './public-project-routes';

export const marketplaceModule: ServerModule = {
  routes: [
    crawlerRoutes,
    frontRoutes,
    markedPhotoRoutes,
    publicAgentRoutes,
    publicListingRoutes,
    publicProjectRoutes,
  ],
  translations: [
    marketplaceSchemaTranslations,
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};

export { firstHtml } from './pages/first-html';
export { readFront, saveFront } from './front/front-store';
