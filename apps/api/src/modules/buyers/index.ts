import type { ServerModule } from '../../platform/modules/server-module';
import { leadsMoving } from '../leads';
import { listingsWritten } from '../listings';
import { buyerRoutes } from './buyer-routes';
import { findBuyers, noticeNews } from './find-buyers';
import { replaceShortlistLinks } from './replace-links';
import { shortlistRoutes } from './shortlist-routes';

export const buyersModule: ServerModule = {
  routes: [buyerRoutes, shortlistRoutes],
  jobs: [findBuyers],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    listingsWritten.listen(noticeNews);
    leadsMoving.listen(replaceShortlistLinks);
  },
};

export { addCalls } from './calls-to-make';
export { requirementOf, saveRequirement } from './requirement-store';
export { createShortlist, shortlistLink } from './shortlist-store';
export { markListing } from './shown-shortlist';
