import type { ServerModule } from '../../platform/modules/server-module';
import { addedPlaceRoutes } from './added-place-routes';
import { loadAddedPlaces } from './added-places';
import { referenceRoutes } from './reference-routes';
import { storeReferenceLists } from './reference-store';

export const referenceModule: ServerModule = {
  routes: [referenceRoutes, addedPlaceRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  async prepare({ db }) {
    await storeReferenceLists(db);
    await loadAddedPlaces(db);
  },
};

export { loadAddedPlaces };
