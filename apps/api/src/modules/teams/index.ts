import type { ServerModule } from '../../platform/modules/server-module';
import { teamRoutes } from './team-routes';

export const teamsModule: ServerModule = {
  routes: [teamRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};
