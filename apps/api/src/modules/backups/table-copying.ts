import type { Db } from '../../platform/database/tables';

export type Row = Record<string, unknown>;

export const BATCH_ROWS = 200;

/** What copying whole tables needs, and SQLite and PostgreSQL do differently. Each runs in a transaction. */
export interface TableCopying {
  /** From here on, reads see the database as it was at one moment. */
  takeSnapshot(trx: Db): Promise<void>;
  batches(trx: Db, table: string): AsyncIterable<Row[]>;
  /** Lets `load` write rows in any order, and checks the foreign keys after it. */
  deferringForeignKeys(trx: Db, load: () => Promise<void>): Promise<void>;
  /** The last id that each table gave out, so that a deleted record's id is never given again. */
  readCounters(trx: Db): Promise<Counter[]>;
  writeCounter(trx: Db, counter: Counter): Promise<void>;
}

export interface Counter {
  table: string;
  lastId: number;
}
