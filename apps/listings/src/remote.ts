import { defineRemote } from '@agent-panel/remote-kit';
import { lazyComponent, lazyView } from '@agent-panel/ui/core';
import { AddPropertyView } from './add/add-property-view';
import { listingsApi } from './listings-api';
import { AdminReviewedView, DeveloperReviewedView } from './lists/reviewed-views';
import { ProjectForm } from './project/project-form';
import { translations } from './locales';
import { TodayPanels } from './today/today-panels';

export default defineRemote({
  api: listingsApi,
  translations,
  staleOn: { 'listings.changed': ['Listings'] },
  views: {
    'add-property': AddPropertyView,
    'my-listings': lazyView(
      async () => (await import('./my-listings/my-listings-view')).MyListingsView,
    ),
    'admin-reviewed': AdminReviewedView,
    'developer-reviewed': DeveloperReviewedView,
  },
  slots: {
    'project-form': ProjectForm,
    today: TodayPanels,
    search: lazyComponent(async () => (await import('./my-listings/found-listings')).FoundListings),
  },
});
