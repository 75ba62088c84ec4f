import { numberedTable, required, requiredReference, type Migration } from '../migration';

export const photoCopies: Migration = async (db, isPostgres) => {
  await db.schema.alterTable('imports').addColumn('photoState', 'text').execute();
  await db.schema
    .alterTable('imports')
    .addColumn('photoCursor', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();

  await numberedTable(db, 'copiedPhotos', isPostgres)
    .addColumn('importId', 'integer', requiredReference('imports.id'))
    .addColumn('listingId', 'integer', (column) =>
      requiredReference('listings.id')(column).onDelete('cascade'),
    )
    .addColumn('source', 'text', required)
    .addColumn('copy', 'text')
    .addColumn('failure', 'text')
    .execute();
  for (const [name, column] of [
    ['copiedPhotosByImport', 'importId'],
    ['copiedPhotosByListing', 'listingId'],
  ] as const)
    await db.schema.createIndex(name).on('copiedPhotos').column(column).execute();
};
