import { numberedTable, required, requiredReference, type Migration } from '../migration';

export const accounts: Migration = async (db, isPostgres) => {
  await numberedTable(db, 'accounts', isPostgres)
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('passwordHash', 'text', required)
    .addColumn('roleId', 'integer', required)
    .addColumn('name', 'text', required)
    .addColumn('agencyId', 'integer', (column) => column.references('accounts.id'))
    .addColumn('profilePicture', 'text')
    .addColumn('themePreference', 'text', (column) => column.notNull().defaultTo('system'))
    .addColumn('lastLoginDate', 'text')
    .addColumn('createdAt', 'text', required)
    .execute();

  await db.schema
    .createTable('sessions')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('accountId', 'integer', requiredReference('accounts.id'))
    .addColumn('refreshHash', 'text', (column) => column.notNull().unique())
    .addColumn('expiresAt', 'text', required)
    .execute();

  await db.schema
    .createTable('secrets')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', required)
    .execute();

  await db.schema
    .createTable('rateLimits')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('hits', 'integer', required)
    .addColumn('resetsAt', 'text', required)
    .execute();
  await db.schema.createIndex('rateLimitsByReset').on('rateLimits').column('resetsAt').execute();
};
