import type { ServerModule } from '../../platform/modules/server-module';
import { endLocks } from './locked-files';
import { privacyRoutes } from './privacy-routes';

/** A person's right to see what a firm holds on them, and to be forgotten. */
export const privacyModule: ServerModule = {
  routes: [privacyRoutes],
  jobs: [endLocks],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};

export { leadRecords, ownersPapers } from './client-records';
