import type { Migration } from '../migration';

export const importUpdates: Migration = (db) =>
  db.schema
    .alterTable('imports')
    .addColumn('updated', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
