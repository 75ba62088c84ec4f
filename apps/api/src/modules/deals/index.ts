import type { ServerModule } from '../../platform/modules/server-module';
import { agentLeft } from '../firms';
import { leadsRefiled, personCorrected } from '../people';
import { allowTasksAbout } from '../tasks';
import { commissionRoutes } from './commission-routes';
import { dealSeenBy } from './deal-queries';
import { dealRoutes } from './deal-routes';
import { correctUnitsOwner, followMerge, releaseOwnDeals } from './firm-deals';
import { bookRoutes } from './money/book-routes';
import { dealMoneyRoutes } from './money/deal-money-routes';
import { timelineRoutes } from './timeline-routes';

export const dealsModule: ServerModule = {
  routes: [bookRoutes, commissionRoutes, dealMoneyRoutes, dealRoutes, timelineRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    agentLeft.listen(releaseOwnDeals);
    leadsRefiled.listen(followMerge);
    personCorrected.listen(correctUnitsOwner);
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
export { createDeal } from './create-deal';
export { addOffer } from './deal-offers';
export { keepOwner } from './deal-owner';
export {
  dealsGoingWith,
  dealsOfFirm,
  forgetClients,
  giveDeals,
  moveDeals,
  withoutNumbers,
} from './firm-deals';
export { addPayout, listPayees } from './money/agents-pay';
export { billingOf, saveBilling } from './money/billing-details';
export { instalmentsOf } from './money/instalment-store';
export { issueInvoice } from './money/invoices';
export { forgetPayers, moneyOfFirm, papersOfPayers } from './money/money-records';
export { addReceipt, markPaid } from './money/receipts';
export { setShares } from './money/set-shares';
export { moveDeal } from './move-deal';
export { readClientTimeline } from './client-timeline';
export {
  addImportedDeal,
  changeImportedDeal,
  countImportedDeals,
  hasDeal,
  readImportedDeal,
  removeImportedDeals,
  type DealHome,
  type DealValues,
} from './imported-deals';
export { dealSeenBy, keepsFile, readDeal } from './deal-queries';
export { dealMoving, partiesChanged, wonDealChanging } from './deal-news';
export { auditDeal, changingDeal, findDeal, requirePast, wrongStage } from './deal-store';
export { bookOfDeal, tenancyOf, type StoredDeal } from './deals-table';
export { readMoney } from './money/read-money';
