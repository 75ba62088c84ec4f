import { defineRemote } from '@agent-panel/remote-kit';
import { lazyComponent } from '@agent-panel/ui/core';
import { FoundListings } from './found-listings';
import { myListingsApi } from './my-listings-api';
import { MyListingsView } from './my-listings-view';
import { translations } from './locales';

const FirmStockView = lazyComponent<Record<string, string | undefined>>(
  async () => (await import(/* webpackChunkName: "firm" */ './firm/firm-stock-view')).FirmStockView,
);

export default defineRemote({
  api: myListingsApi,
  translations,
  staleOn: { 'listings.changed': ['Listings'] },
  views: { 'my-listings': MyListingsView, 'firm-stock': FirmStockView },
  slots: { search: FoundListings },
});
