import { someSealedLinks } from '../../platform/links/secret-links';
import type { ServerModule } from '../../platform/modules/server-module';
import { keepLinksUnlisted } from './shared-links';

/** What the pages for clients and for owners have in common. */
export const linksModule: ServerModule = {
  routes: [],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  sealed: someSealedLinks,
  prepare: keepLinksUnlisted,
};

export { agentToReach, expiryIn, linkEnded, linkLimit, linkTo } from './shared-links';
