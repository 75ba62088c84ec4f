import { numberedTable, required, requiredReference, type Migration } from '../migration';

export const imports: Migration = async (db, isPostgres) => {
  await numberedTable(db, 'imports', isPostgres)
    .addColumn('agentId', 'integer', requiredReference('accounts.id'))
    .addColumn('fileName', 'text', required)
    .addColumn('fileKey', 'text', required)
    .addColumn('importedAt', 'text', required)
    .addColumn('created', 'integer', required)
    .addColumn('unchanged', 'integer', required)
    .addColumn('skipped', 'integer', required)
    .addColumn('undoneAt', 'text')
    .addColumn('removed', 'integer', required)
    .execute();
  await db.schema.createIndex('importsByAgent').on('imports').columns(['agentId', 'id']).execute();

  await db.schema
    .alterTable('listings')
    .addColumn('importId', 'integer', (column) => column.references('imports.id'))
    .execute();
  await db.schema.alterTable('listings').addColumn('importRow', 'integer').execute();
  await db.schema
    .createIndex('listingsByImport')
    .on('listings')
    .columns(['importId', 'version'])
    .execute();

  await db.schema.alterTable('uploads').addColumn('unlistedAt', 'text').execute();
};
