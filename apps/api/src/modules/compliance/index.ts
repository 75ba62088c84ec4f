import type { Db } from '../../platform/database/tables';
import type { ServerModule } from '../../platform/modules/server-module';
import { dealMoving, partiesChanged, wonDealChanging } from '../deals';
import { documentChanging, type DocumentChange } from '../documents';
import { agentLeft } from '../firms';
import { listingsDeleting } from '../listings';
import { leadsRefiled, personCorrected } from '../people';
import { complianceRoutes } from './compliance-routes';
import { followItemsDocument } from './file/change-file';
import { fileRoutes } from './file/file-routes';
import { guardChange, guardMove } from './file/gate';
import { keepDeletedPaper, keepListingsPapers } from './file/keep-papers';
import { followIdDocument } from './identity/identity-changes';
import { identityRoutes } from './identity/identity-routes';
import { endLeaversLinks, followMerge, someSealedIdentity } from './identity/identity-store';
import { remindDaily } from './reminders';
import { screenDeal, screenPerson } from './screening/hits';
import { fetchUnList, screenBook, screenDaily } from './screening/screening-jobs';

async function followDocument(
  trx: Db,
  { document, by, isDeletion }: DocumentChange,
): Promise<void> {
  if (isDeletion && !document.dealId) await keepDeletedPaper(trx, document);
  if (document.personId) await followIdDocument(trx, document.personId, isDeletion ? by : null);
  else if (document.dealId && by) await followItemsDocument(trx, by, document, isDeletion);
}

/** The file that a broker must keep of each deal, and the screening of its parties. */
export const complianceModule: ServerModule = {
  routes: [complianceRoutes, fileRoutes, identityRoutes],
  jobs: [fetchUnList, remindDaily, screenBook, screenDaily],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  sealed: someSealedIdentity,
  prepare() {
    partiesChanged.listen(screenDeal);
    personCorrected.listen(screenPerson);
    agentLeft.listen(endLeaversLinks);
    dealMoving.listen(guardMove);
    wonDealChanging.listen(guardChange);
    leadsRefiled.listen(followMerge);
    documentChanging.listen(followDocument);
    listingsDeleting.listen(keepListingsPapers);
  },
};

export { changeItem, setPayments } from './file/change-file';
export { allowsMove } from './file/gate';
export { changeFacts } from './identity/identity-changes';
export {
  complianceDocuments,
  complianceExport,
  complianceRecord,
  forgetParties,
  identitiesOfFirm,
  withSuspicion,
} from './peoples-records';
export { storeList } from './screening/list-store';
