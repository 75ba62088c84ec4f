import type { ServerModule } from '../../platform/modules/server-module';
import { meetingRoutes } from './meeting-routes';

export const meetingModule: ServerModule = {
  routes: [meetingRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};

export { plansOfFirm } from './plans';
