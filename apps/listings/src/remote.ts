import { defineRemote } from '@agent-panel/remote-kit';
import { AddPropertyView } from './add/add-property-view';
import { listingsApi } from './listings-api';
import { AdminReviewedView, DeveloperReviewedView } from './lists/reviewed-views';

export default defineRemote({
  api: listingsApi,
  staleOn: { 'listings.changed': ['Listings'] },
  views: {
    'add-property': AddPropertyView,
    'admin-reviewed': AdminReviewedView,
    'developer-reviewed': DeveloperReviewedView,
  },
});
