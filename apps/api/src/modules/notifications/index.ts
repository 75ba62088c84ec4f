import type { ServerModule } from '../../platform/modules/server-module';
import { emailAlert } from './email-alert';
import { notificationRoutes } from './notification-routes';
import { purgeNotifications } from './purge-notifications';
import { pushAlert } from './push-alert';
import { pushRoutes } from './push-routes';

export const notificationsModule: ServerModule = {
  routes: [notificationRoutes, pushRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  jobs: [emailAlert, pushAlert, purgeNotifications],
};

export { trimNotifications } from './demo-notifications';
export { notify, notifyAdmins, type Notice } from './notification-store';
export { forgetNotifications } from './forget-notifications';
export { describeInEmails } from './email-alert';
