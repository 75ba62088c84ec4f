import { numberedTable, required, type Migration } from '../migration';

export const releases: Migration = async (db, isPostgres) => {
  await numberedTable(db, 'releases', isPostgres)
    .addColumn('name', 'text', required)
    .addColumn('hash', 'text', required)
    .addColumn('manifest', 'text', required)
    .addColumn('source', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('createdAt', 'text', required)
    .execute();

  await db.schema
    .createTable('shellVersions')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('version', 'text', required)
    .execute();
};
