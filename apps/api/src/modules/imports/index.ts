import { importTranslations, setDigest } from '@agent-panel/validation/import';
import type { ServerModule } from '../../platform/modules/server-module';
import { exportRoutes } from './export-routes';
import { keepMediaNamedIn } from '../media';
import { importRoutes } from './import-routes';
import { nativeDigest } from './native-digest';

export const importsModule: ServerModule = {
  routes: [exportRoutes, importRoutes],
  translations: [
    importTranslations,
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    setDigest(nativeDigest);
    keepMediaNamedIn('imports', 'id');
  },
};
