import type { ServerModule } from '../../platform/modules/server-module';
import { emailAlert } from './email-alert';
import { notificationRoutes } from './notification-routes';
import { purgeNotifications } from './purge-notifications';

export const notificationsModule: ServerModule = {
  routes: [notificationRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  jobs: [emailAlert, purgeNotifications],
};

export { trimNotifications } from './demo-notifications';
export { agentNotice, notify, type Notice } from './notification-store';
export { forgetNotifications } from './forget-notifications';
