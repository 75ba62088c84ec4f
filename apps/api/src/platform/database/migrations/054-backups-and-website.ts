import { numberedTable, required, requiredReference, type Migration } from '../migration';

export const backupsAndWebsite: Migration = async (db, isPostgres) => {
  await numberedTable(db, 'backups', isPostgres)
    .addColumn('startedAt', 'text', required)
    .addColumn('finishedAt', 'text')
    .addColumn('place', 'text')
    .addColumn('error', 'text')
    .execute();

  await db.schema
    .createTable('firmFronts')
    .addColumn('firmId', 'integer', (column) =>
      requiredReference('accounts.id')(column).primaryKey(),
    )
    .addColumn('isShown', 'integer', required)
    .addColumn('aboutAr', 'text')
    .addColumn('licence', 'text')
    .execute();
};
