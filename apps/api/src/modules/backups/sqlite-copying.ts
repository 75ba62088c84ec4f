import { sql } from 'kysely';
import { BATCH_ROWS, type Counter, type Row, type TableCopying } from './table-copying';

export const sqliteCopying: TableCopying = {
  // In WAL mode, a transaction's first read fixes what it sees.
  async takeSnapshot(trx) {
    await sql`select count(*) from sqlite_master`.execute(trx);
  },

  async *batches(trx, table) {
    for (let after = 0; ;) {
      const { rows } =
        await sql<Row>`select rowid as "_position", * from ${sql.table(table)} where rowid > ${after} order by rowid limit ${BATCH_ROWS}`.execute(
          trx,
        );
      if (rows.length === 0) return;
      yield rows.map(({ _position, ...row }) => {
        after = _position as number;
        return row;
      });
    }
  },

  async deferringForeignKeys(trx, load) {
    await sql`pragma defer_foreign_keys = on`.execute(trx);
    await load();
  },

  async readCounters(trx) {
    return (
      await sql<Counter>`select name as "table", seq as "lastId" from sqlite_sequence where seq > 0`.execute(
        trx,
      )
    ).rows;
  },

  async writeCounter(trx, { table, lastId }) {
    await sql`delete from sqlite_sequence where name = ${table}`.execute(trx);
    await sql`insert into sqlite_sequence (name, seq) values (${table}, cast(${lastId} as integer))`.execute(
      trx,
    );
  },
};
