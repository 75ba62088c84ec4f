import { backupState } from '@agent-panel/validation/core';
import { HttpError } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { askForBackup, readBackupState } from './backup-store';
import { NO_SCHEDULE } from './open-shelf';

export const backupRoutes: Routes = async (app) => {
  const config = { access: 'run-site' } as const;
  const state = { tags: ['Background work'], response: { 200: backupState } };

  app.get(
    '/api/admin/backups',
    { config, schema: { ...state, summary: 'The schedule of backups, and how the last one went' } },
    () => readBackupState(app),
  );

  app.put(
    '/api/admin/backups/next',
    { config, schema: { ...state, summary: 'Start the next backup within a minute' } },
    async () => {
      if (!app.settings.BACKUP_TO) throw new HttpError(409, NO_SCHEDULE).withCode('wrong-state');
      await askForBackup(app.db);
      return readBackupState(app);
    },
  );
};
