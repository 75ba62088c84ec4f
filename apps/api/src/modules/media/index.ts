import type { ServerModule } from '../../platform/modules/server-module';
import { mediaLibraryRoutes } from './media-library-routes';
import { mediaRoutes } from './media-routes';

export const mediaModule: ServerModule = {
  routes: [mediaLibraryRoutes, mediaRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};

export { MEDIA_FOLDER } from './media-files';
export { storeUpload } from './upload-store';
