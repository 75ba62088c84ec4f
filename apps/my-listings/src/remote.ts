import { defineRemote } from '@agent-panel/remote-kit';
import { FirmStockView } from './firm/lazy-parts';
import { FoundListings } from './found-listings';
import { myListingsApi } from './my-listings-api';
import { MyListingsView } from './my-listings-view';
import { translations } from './locales';

export default defineRemote({
  api: myListingsApi,
  translations,
  staleOn: { 'listings.changed': ['Listings'] },
  views: { 'my-listings': MyListingsView, 'firm-stock': FirmStockView },
  slots: { search: FoundListings },
});
