import type { Migration } from '../migration';

export const importUndo: Migration = async (db) => {
  await db.schema
    .alterTable('imports')
    .addColumn('reverted', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await db.schema
    .alterTable('imports')
    .addColumn('fixedValues', 'text', (column) => column.notNull().defaultTo('{}'))
    .execute();
};
