import { defineRemote } from '@agent-panel/remote-kit';
import { lazyView } from '@agent-panel/ui/core';
import { AgentPage } from './agent/agent-page';
import { marketplaceApi } from './marketplace-api';
import { AdvertPreview } from './property/advert-preview';
import { PropertyPage } from './property/property-page';
import { SearchPage } from './search/search-page';
import { translations } from './locales';

export default defineRemote({
  api: marketplaceApi,
  translations,
  views: {
    search: SearchPage,
    property: PropertyPage,
    agent: AgentPage,
    project: lazyView(async () => (await import('./project/project-page')).ProjectPage),
    about: lazyView(async () => (await import('./firm/about-page')).AboutPage),
    'list-with-us': lazyView(async () => (await import('./firm/list-with-us-page')).ListWithUsPage),
  },
  slots: { 'listing-advert': AdvertPreview },
});
