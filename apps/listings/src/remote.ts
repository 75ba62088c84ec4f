import { defineRemote } from '@agent-panel/remote-kit';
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
    'admin-reviewed': AdminReviewedView,
    'developer-reviewed': DeveloperReviewedView,
  },
  slots: { 'project-form': ProjectForm, today: TodayPanels },
});
