import type { ServerModule } from '../../platform/modules/server-module';
import { accountDeactivated } from '../accounts';
import { agentLeft } from '../firms';
import { leadsMoving } from '../leads';
import { listingsChanged } from '../listings';
import { buyerRoutes } from './buyer-routes';
import { findBuyers, queueFindBuyers } from './find-buyers';
import { replaceLeaversLinks, replaceOnDeactivation, replaceShortlistLinks } from './replace-links';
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
    listingsChanged.listen(queueFindBuyers);
    leadsMoving.listen(replaceShortlistLinks);
    agentLeft.listen(replaceLeaversLinks);
    accountDeactivated.listen(replaceOnDeactivation);
  },
};

export { addCalls } from './calls-to-make';
export { requirementOf, saveRequirement, writeRequirement } from './requirement-store';
export { createShortlist, shortlistLink } from './shortlist-store';
export { markListing } from './shown-shortlist';
export { readBuyer } from './matches';
export { AWAITS_BOOKING } from './viewing-requests';
