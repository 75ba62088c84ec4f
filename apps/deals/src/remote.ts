import { defineRemote } from '@agent-panel/remote-kit';
import { lazyComponent, lazyDialog, lazyView } from '@agent-panel/ui/core';
import { dealsApi } from './deals-api';
import { translations } from './locales';

// Other remotes load this entry for one slot, so each part arrives on first use.
export default defineRemote({
  api: dealsApi,
  staleOn: { 'leads.changed': ['Work'], 'listings.changed': ['Work'] },
  translations,
  views: {
    deals: lazyView(async () => (await import('./board/deals-view')).DealsView),
    'owner-report': lazyView(async () => (await import('./links/report-page')).ReportPage),
    identity: lazyView(
      async () => (await import('./compliance/identity/identity-page')).IdentityPage,
    ),
  },
  slots: {
    'client-identity': lazyComponent(
      async () => (await import('./compliance/identity/client-identity')).ClientIdentity,
    ),
    search: lazyComponent(async () => (await import('./board/found-deals')).FoundDeals),
    'lead-deals': lazyComponent(async () => (await import('./lead-slots')).LeadDeals),
    'lead-documents': lazyComponent(async () => (await import('./lead-slots')).LeadDocuments),
    'listing-file': lazyDialog(
      async () => (await import('./owners/listing-file-dialog')).ListingFileDialog,
    ),
  },
});
