import type { ServerModule } from '../../platform/modules/server-module';
import { keepMediaNamedIn } from '../media';
import { jobRoutes } from './job-routes';
import { siteRoutes } from './site-routes';

export const siteModule: ServerModule = {
  routes: [jobRoutes, siteRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    // Here, since the brand lies below the media.
    keepMediaNamedIn('brand', 'id');
  },
};

export { serveStaticFiles } from './static-files';
