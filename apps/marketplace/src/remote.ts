import { defineRemote } from '@agent-panel/remote-kit';
import { AgentPage } from './agent/agent-page';
import { marketplaceApi } from './marketplace-api';
import { AdvertPreview } from './property/advert-preview';
import { PropertyPage } from './property/property-page';
import { SearchPage } from './search/search-page';
import { translations } from './locales';

export default defineRemote({
  api: marketplaceApi,
  translations,
  views: { search: SearchPage, property: PropertyPage, agent: AgentPage },
  slots: { 'listing-advert': AdvertPreview },
});
