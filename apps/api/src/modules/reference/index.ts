import type { ServerModule } from '../../platform/modules/server-module';
import { referenceRoutes } from './reference-routes';
import { storeReferenceLists } from './reference-store';

export const referenceModule: ServerModule = {
  routes: [referenceRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare: ({ db }) => storeReferenceLists(db),
};
