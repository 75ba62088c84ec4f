import { numberedTable, required, requiredReference, type Migration } from '../migration';

export const importedDetails: Migration = async (db, isPostgres) => {
  await numberedTable(db, 'importedDetails', isPostgres)
    .addColumn('importId', 'integer', requiredReference('leadImports.id'))
    .addColumn('personId', 'integer', (column) =>
      column.notNull().references('people.id').onDelete('cascade'),
    )
    .addColumn('added', 'text', required)
    .addColumn('isUndone', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  for (const column of ['importId', 'personId'])
    await db.schema
      .createIndex(`importedDetails_${column}`)
      .on('importedDetails')
      .column(column)
      .execute();
};
