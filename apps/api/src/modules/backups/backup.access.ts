export const backupAccess = {
  'GET /api/admin/backups': { roles: ['admin'] },
  'PUT /api/admin/backups/next': {
    roles: ['admin'],
    prepare(site) {
      site.app.settings.BACKUP_TO = `${site.settings.DATA_DIR}/backups`;
      return {};
    },
  },
};
