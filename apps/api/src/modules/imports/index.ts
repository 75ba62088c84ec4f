import { importTranslations, setDigest } from '@agent-panel/validation/import';
import type { ServerModule } from '../../platform/modules/server-module';
import { copyPhotos } from './copy-photos';
import { exportRoutes } from './export-routes';
import { keepMediaNamedIn } from '../media';
import { importRoutes } from './import-routes';
import { nativeDigest } from './native-digest';
import { photoCopyRoutes } from './photo-copy-routes';

export const importsModule: ServerModule = {
  routes: [exportRoutes, importRoutes, photoCopyRoutes],
  jobs: [copyPhotos],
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
    keepMediaNamedIn('copiedPhotos', 'id');
  },
};
