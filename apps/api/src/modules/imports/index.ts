import { importTranslations } from '@agent-panel/validation/import';
import type { ServerModule } from '../../platform/modules/server-module';
import { importRoutes } from './import-routes';

export const importsModule: ServerModule = {
  routes: [importRoutes],
  translations: [
    importTranslations,
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};
