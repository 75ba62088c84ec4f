import { numberedTable, required, type Migration } from '../migration';

export const releaseTokens: Migration = async (db, isPostgres) => {
  for (const column of ['publishedBy', 'commit', 'trialFor', 'changedBy', 'changedAt'])
    await db.schema.alterTable('releases').addColumn(column, 'text').execute();
  await db.schema
    .createIndex('releasesByRemote')
    .on('releases')
    .columns(['state', 'name', 'id'])
    .execute();

  await numberedTable(db, 'releaseTokens', isPostgres)
    .addColumn('remote', 'text', required)
    .addColumn('label', 'text')
    .addColumn('digest', 'text', (column) => column.notNull().unique())
    .addColumn('createdAt', 'text', required)
    .addColumn('revokedAt', 'text')
    .execute();

  await db.schema
    .createTable('releaseFailures')
    .addColumn('name', 'text', required)
    .addColumn('hash', 'text', required)
    .addColumn('loads', 'integer', required)
    .addColumn('renders', 'integer', required)
    .addColumn('lastAt', 'text', required)
    .addPrimaryKeyConstraint('releaseFailuresKey', ['name', 'hash'])
    .execute();

  await db.schema
    .createTable('serverRoutes')
    .addColumn('route', 'text', (column) => column.primaryKey())
    .execute();
};
