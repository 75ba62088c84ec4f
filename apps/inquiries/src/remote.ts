import { defineRemote } from '@agent-panel/remote-kit';
import { lazyComponent, lazyDialog, lazyView } from '@agent-panel/ui/core';
import { inquiriesApi } from './inquiries-api';
import { InquiriesView } from './inquiries-view';
import { translations } from './locales';
import { LeadPanels } from './today/lead-panels';

// Every overview loads this entry for its panels, so most else arrives on first use.
export default defineRemote({
  api: inquiriesApi,
  staleOn: { 'leads.changed': ['Inquiries'], 'listings.changed': ['Inquiries'] },
  translations,
  views: {
    inquiries: InquiriesView,
    clients: lazyView(async () => (await import('./clients/clients-view')).ClientsView),
    viewings: lazyView(async () => (await import('./viewings/viewings-view')).ViewingsView),
    shortlist: lazyView(async () => (await import('./shortlist/shortlist-page')).ShortlistPage),
  },
  slots: {
    today: LeadPanels,
    search: lazyComponent(async () => (await import('./found-people')).FoundPeople),
    'listing-shortlist': lazyDialog(
      async () => (await import('./buyers/shortlist-dialog')).ShortlistDialog,
    ),
  },
});
