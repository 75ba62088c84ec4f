import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from 'kysely';

export type Migration = (db: Kysely<unknown>, isPostgres: boolean) => Promise<void>;

export type Table = CreateTableBuilder<string, string>;

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull();

export const requiredReference =
  (target: string) =>
  (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
    column.notNull().references(target);

/** A table whose `id` counts up and is never used twice. */
export function numberedTable(db: Kysely<unknown>, name: string, isPostgres: boolean): Table {
  return db.schema
    .createTable(name)
    .addColumn('id', 'integer', (column) =>
      isPostgres
        ? column.primaryKey().generatedByDefaultAsIdentity()
        : column.primaryKey().autoIncrement(),
    );
}
