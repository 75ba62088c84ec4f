import { defineRemote } from '@agent-panel/remote-kit';
import { lazyComponent, lazyDialog, lazyView } from '@agent-panel/ui/core';
import { LeadClient } from './buyers/lead-client';
import { dealsApi } from './deals-api';
import { translations } from './locales';
import { ClientPanels } from './today/client-panels';

// Every overview loads this entry for its panels, so all else arrives on first use.
export default defineRemote({
  api: dealsApi,
  staleOn: { 'leads.changed': ['Work'], 'listings.changed': ['Work'] },
  translations,
  views: {
    clients: lazyView(async () => (await import('./clients/clients-view')).ClientsView),
    viewings: lazyView(async () => (await import('./viewings/viewings-view')).ViewingsView),
    deals: lazyView(async () => (await import('./board/deals-view')).DealsView),
    shortlist: lazyView(async () => (await import('./links/shortlist-page')).ShortlistPage),
    'owner-report': lazyView(async () => (await import('./links/report-page')).ReportPage),
  },
  slots: {
    today: ClientPanels,
    search: lazyComponent(async () => (await import('./search/search-results')).SearchResults),
    'lead-client': LeadClient,
    'listing-file': lazyDialog(
      async () => (await import('./owners/listing-file-dialog')).ListingFileDialog,
    ),
    'listing-shortlist': lazyDialog(
      async () => (await import('./buyers/shortlist-dialog')).ShortlistDialog,
    ),
  },
});
