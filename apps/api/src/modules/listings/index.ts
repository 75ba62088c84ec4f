import { listingRuleTranslations } from '@agent-panel/domain/listings';
import { listingSchemaTranslations } from '@agent-panel/validation/listings';
import type { ServerModule } from '../../platform/modules/server-module';
import { accountDeactivated, accountReactivated } from '../accounts';
import { agentMoved } from '../firms';
import { estateTranslations } from '../estates';
import { keepMediaNamedIn } from '../media';
import { projectApproved } from '../projects';
import { approvalRoutes } from './approval-routes';
import { approveBatch } from './approve-batch';
import { passOnAgentsListings, passOnChanges } from './follow-changes';
import { followAgent, followProject } from './follow-owners';
import { listingRoutes } from './listing-routes';
import { ownListingRoutes } from './own-listing-routes';
import { pendingEditRoutes } from './pending-edit-routes';
import { placeListings } from './place-listings';
import { queueRoutes } from './queue-routes';

export const listingsModule: ServerModule = {
  routes: [approvalRoutes, listingRoutes, ownListingRoutes, pendingEditRoutes, queueRoutes],
  jobs: [passOnChanges, approveBatch, placeListings],
  translations: [
    estateTranslations,
    listingRuleTranslations,
    listingSchemaTranslations,
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    accountDeactivated.listen(passOnAgentsListings);
    accountReactivated.listen(passOnAgentsListings);
    agentMoved.listen(followAgent);
    projectApproved.listen(followProject);
    keepMediaNamedIn('listings', 'id');
    // History shows a replaced picture, and undoing an import puts it back.
    keepMediaNamedIn('listingEvents', 'id');
  },
};

export { advertColumns } from './advert-columns';
export {
  listingsChanged,
  passOnChanges,
  passOnChangesNow,
  type ChangedListings,
} from './follow-changes';
export { createListingInserter, type NewListing } from './insert-listings';
export { changeListing, createListing, findOwnListing } from './listing-changes';
export { searchHomeOf, type ContentColumns } from './listing-columns';
export type { Changes } from '../estates';
export { pendingEditState, withPendingEdit } from './pending-edits';
export { findListing, listingRows, visibleListings, withListingRows } from './listing-queries';
export { generateReferences, lockReferences, referenceColumns } from './listing-references';
export {
  asFlag,
  changeableBy,
  isHeldForPermit,
  isLive,
  isPublic,
  assignedTo,
  owns,
  visibleTo,
} from './listing-visibility';
export { deleteListings, listingsAmong, listingsDeleting, writeListings } from './listing-writer';
export type { ListingRow, ListingsTable, StoredListing } from './listings-table';
export { presentForCaller, type Reader } from './present-for-caller';
export { presentListing } from './present-listing';
export { requireShownListing } from './shown-listings';
export { submittedColumns } from './submitted-columns';
export { createViewCounter } from './view-counter';
export { LISTING_WORDS } from './listing-filters';
export { reviseListings, type Revision } from './revise-listings';
export { assignListings, giveListings } from './assign-listings';
export { requireReviewers } from './change-several';
export { hasPrice, priceColumns } from './new-price';
export { findPrivateListing } from './private-listings';
export { changeAvailability } from './listing-availability';
export { privateDetailsSeenBy, inStockOf } from './listing-visibility';
export { keepDespiteUndo } from './listing-writer';
export { photoMarking, photoNamed, uploadNamedBy, watermarking } from './watermarks';
export { isOffered, matchesSearch, matchesTerms } from './search-conditions';
export { STATED_PRICE, YEARLY_PRICE } from './yearly-price';
export { backdateListing } from './demo-listings';
