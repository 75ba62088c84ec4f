import { required, requiredReference, type Migration } from '../migration';

export const referenceAndUploads: Migration = async (db) => {
  await db.schema
    .createTable('referenceItems')
    .addColumn('list', 'text', required)
    .addColumn('id', 'integer', required)
    .addColumn('name', 'text', required)
    .addColumn('searchName', 'text', required)
    .addColumn('description', 'text')
    .addPrimaryKeyConstraint('referenceItemsKey', ['list', 'id'])
    .execute();

  await db.schema
    .createTable('uploads')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('ownerId', 'integer', requiredReference('accounts.id'))
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('type', 'text', required)
    .addColumn('fileName', 'text', required)
    .addColumn('size', 'integer', required)
    .addColumn('uploadedAt', 'text', required)
    .execute();
  await db.schema
    .createIndex('uploadsByOwner')
    .on('uploads')
    .columns(['ownerId', 'uploadedAt'])
    .execute();
};
