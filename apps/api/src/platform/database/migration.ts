import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely } from 'kysely';
import type { Secrets } from './secrets/sealing';

/** `secrets` makes the site's key if it has none, so it is called only when there is something to seal. */
export type Migration = (
  db: Kysely<unknown>,
  isPostgres: boolean,
  secrets: () => Promise<Secrets>,
) => Promise<void>;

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
