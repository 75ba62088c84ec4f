import type { ServerModule } from '../../platform/modules/server-module';
import { backupRoutes } from './backup-routes';
import { scheduledBackup } from './scheduled-backup';

export const backupsModule: ServerModule = {
  routes: [backupRoutes],
  jobs: [scheduledBackup],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};

export { backUp, inFolder } from './back-up';
export { readBackupState } from './backup-store';
export { fetchBackup } from './bucket-shelf';
export { copyKey, copySite, requireNoAccounts, type Copied } from './copy-site';
export { NO_SCHEDULE, openShelf } from './open-shelf';
export { lastDueTime } from './schedule';
