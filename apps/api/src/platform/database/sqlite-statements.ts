import type Sqlite from 'better-sqlite3';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';

const KEPT_STATEMENTS = 200;

/** The driver makes a row's object through the C++ API, at nearly twice the cost of making it here. */
function withQuickRows(statement: Sqlite.Statement): SqliteStatement {
  if (!statement.reader) return statement;
  statement.raw(true);
  let names: string[] = [];
  let blank: object = {};

  function toRow(values: unknown): object {
    const cells = values as unknown[];
    // Also after another instance has added a column under a `select *`.
    if (cells.length !== names.length) {
      names = statement.columns().map(({ name }) => name);
      blank = Object.fromEntries(names.map((name) => [name, null]));
    }
    const row: Record<string, unknown> = { ...blank };
    names.forEach((name, index) => (row[name] = cells[index]));
    return row;
  }

  return {
    reader: true,
    all: (parameters) => statement.all(parameters).map(toRow),
    run: (parameters) => statement.run(parameters),
    *iterate(parameters) {
      for (const values of statement.iterate(parameters)) yield toRow(values);
    },
  };
}

/** Preparing a statement costs more than running it. */
export function keepingStatements(database: Sqlite.Database): SqliteDatabase {
  const statements = new LRUCache<string, SqliteStatement>({
    max: KEPT_STATEMENTS,
    memoMethod: (sql) => withQuickRows(database.prepare(sql)),
  });
  return { prepare: (sql) => statements.memo(sql), close: () => database.close() };
}
