import type { ServerModule } from '../../platform/modules/server-module';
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
};

export { serveStaticFiles } from './static-files';
