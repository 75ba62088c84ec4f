import { required, requiredReference, type Migration } from '../migration';

/** What a file says that is not for the public, and what it last said of each listing. */
export const importedValues: Migration = async (db) => {
  await db.schema
    .alterTable('privateDetails')
    .addColumn('hiddenPrice', 'double precision')
    .execute();
  await db.schema.alterTable('privateDetails').addColumn('privateNotes', 'text').execute();

  await db.schema
    .createTable('importedValues')
    .addColumn('listingId', 'integer', (column) =>
      requiredReference('listings.id')(column).onDelete('cascade'),
    )
    .addColumn('importId', 'integer', requiredReference('imports.id'))
    .addColumn('marks', 'text', required)
    .addPrimaryKeyConstraint('importedValuesKey', ['listingId', 'importId'])
    .execute();
};
