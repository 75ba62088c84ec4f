import { defineRemote } from '@agent-panel/remote-kit';
import { lazyView } from '@agent-panel/ui/core';
import { AccountsView } from './accounts/accounts-view';
import { ClientReviewsView } from './client-reviews/client-reviews-view';
import { deskApi } from './desk-api';
import { JobsView } from './jobs/jobs-view';
import { PlacesView } from './places/places-view';
import { ProjectsView } from './projects/projects-view';
import { FirmQueueView, PropertyQueueView } from './properties/property-queue-view';
import { translations } from './locales';

export default defineRemote({
  api: deskApi,
  translations,
  staleOn: { 'listings.changed': ['Listings', 'Projects'] },
  views: {
    'property-queue': PropertyQueueView,
    'firm-queue': FirmQueueView,
    projects: ProjectsView,
    'client-reviews': ClientReviewsView,
    accounts: AccountsView,
    places: PlacesView,
    'background-work': JobsView,
    firms: lazyView(async () => (await import('./firms/firms-view')).FirmsView),
    'site-set-up': lazyView(async () => (await import('./firms/set-up-view')).SetUpView),
    releases: lazyView(async () => (await import('./releases/releases-view')).ReleasesView),
  },
});
