import { required, requiredReference, type Migration } from '../migration';

export const importUndo: Migration = async (db) => {
  await db.schema
    .alterTable('imports')
    .addColumn('reverted', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await db.schema
    .alterTable('imports')
    .addColumn('fixedValues', 'text', (column) => column.notNull().defaultTo('{}'))
    .execute();

  await db.schema
    .createTable('importChanges')
    .addColumn('importId', 'integer', (column) =>
      requiredReference('imports.id')(column).onDelete('cascade'),
    )
    .addColumn('listingId', 'integer', (column) =>
      requiredReference('listings.id')(column).onDelete('cascade'),
    )
    .addColumn('version', 'integer', required)
    .addColumn('previous', 'text')
    .addPrimaryKeyConstraint('importChangesKey', ['importId', 'listingId'])
    .execute();
  await db.schema
    .createIndex('importChangesByListing')
    .on('importChanges')
    .column('listingId')
    .execute();
};
