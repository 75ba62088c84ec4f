import { defineRemote } from '@agent-panel/remote-kit';
import { lazyComponent, lazyDialog, lazyView } from '@agent-panel/ui/core';
import { LeadDeals } from './board/lead-deals';
import { dealsApi } from './deals-api';
import { translations } from './locales';

// Other remotes load this entry for one slot, so each part arrives on first use.
// A lead's deals do not, since every lead that is opened shows them.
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
    'lead-deals': LeadDeals,
    'lead-documents': lazyComponent(
      async () => (await import('./documents/lead-documents')).LeadDocuments,
    ),
    'listing-file': lazyDialog(
      async () => (await import('./owners/listing-file-dialog')).ListingFileDialog,
    ),
  },
});
