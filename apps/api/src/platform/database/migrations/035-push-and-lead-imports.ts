import { sql } from 'kysely';
import { numberedTable, required, requiredReference, type Migration } from '../migration';

export const pushAndLeadImports: Migration = async (db, isPostgres) => {
  await db.schema
    .createTable('pushKeys')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('publicKey', 'text', required)
    .addColumn('privateKey', 'text', required)
    .execute();
  await db.schema
    .createTable('pushSubscriptions')
    .addColumn('sessionId', 'text', (column) =>
      column.primaryKey().references('sessions.id').onDelete('cascade'),
    )
    .addColumn('endpoint', 'text', (column) => column.notNull().unique())
    .addColumn('p256dh', 'text', required)
    .addColumn('auth', 'text', required)
    .execute();

  await numberedTable(db, 'leadImports', isPostgres)
    .addColumn('accountId', 'integer', requiredReference('accounts.id'))
    .addColumn('fileName', 'text', required)
    .addColumn('importedAt', 'text', required)
    .execute();
  await db.schema.alterTable('inquiries').addColumn('importId', 'integer').execute();
  await db.schema
    .createIndex('inquiriesByImport')
    .on('inquiries')
    .column('importId')
    .where(sql.ref('importId'), 'is not', null)
    .execute();
};
