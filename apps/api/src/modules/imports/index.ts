import { importTranslations, setDigest } from '@agent-panel/validation/import';
import type { ServerModule } from '../../platform/modules/server-module';
import { exportRoutes } from './export-routes';
import { importRoutes } from './import-routes';
import { nativeDigest } from './native-digest';

export const importsModule: ServerModule = {
  routes: [exportRoutes, importRoutes],
  prepare: () => setDigest(nativeDigest),
  translations: [
    importTranslations,
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};
