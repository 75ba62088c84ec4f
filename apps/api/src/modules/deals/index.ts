import type { ServerModule } from '../../platform/modules/server-module';
import { agentLeft } from '../firms';
import { allowTasksAbout } from '../tasks';
import { commissionRoutes } from './commission-routes';
import { dealSeenBy } from './deal-queries';
import { dealRoutes } from './deal-routes';
import { releaseOwnDeals } from './firm-deals';
import { timelineRoutes } from './timeline-routes';

export const dealsModule: ServerModule = {
  routes: [commissionRoutes, dealRoutes, timelineRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    agentLeft.listen(releaseOwnDeals);
    allowTasksAbout('dealId', (db, caller, id) =>
      db
        .selectFrom('deals')
        .select('firmId')
        .where('id', '=', id)
        .where(dealSeenBy(caller))
        .executeTakeFirst(),
    );
  },
};

export { defaultsOf } from './commission-defaults';
export { createDeal, markPaid } from './deal-changes';
export { addOffer } from './deal-offers';
export { dealsGoingWith, dealsOfFirm, forgetClients, giveDeals, moveDeals } from './firm-deals';
export { moveDeal } from './move-deal';
