import type { ServerModule } from '../../platform/modules/server-module';
import { mediaLibraryRoutes } from './media-library-routes';
import { mediaRoutes } from './media-routes';
import { purgeMedia } from './purge-media';

export const mediaModule: ServerModule = {
  routes: [mediaLibraryRoutes, mediaRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  jobs: [purgeMedia],
};

export { MEDIA_FOLDER } from './media-files';
export { keepMediaNamedIn, releaseMediaOf } from './media-users';
export { storeUpload } from './upload-store';
export { markedCopy, previewCopy } from './marked-copies';
