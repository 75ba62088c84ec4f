import type { ServerModule } from '../../platform/modules/server-module';
import { draftRoutes } from './draft-routes';

export const draftsModule: ServerModule = {
  routes: [draftRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};

export { deleteDraft, saveDraft } from './draft-store';
