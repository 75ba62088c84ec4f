import { sql } from 'kysely';
import { BATCH_ROWS, type Counter, type Row, type TableCopying } from './table-copying';

export const postgresCopying: TableCopying = {
  async takeSnapshot(trx) {
    await sql`set transaction isolation level repeatable read, read only`.execute(trx);
  },

  async *batches(trx, table) {
    await sql`declare copying cursor for select * from ${sql.table(table)}`.execute(trx);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(BATCH_ROWS)} from copying`.execute(trx);
      if (rows.length === 0) break;
      yield rows;
    }
    await sql`close copying`.execute(trx);
  },

  async deferringForeignKeys(trx, load) {
    const { rows: keys } = await sql<{ table: string; name: string }>`
      select relname as "table", conname as name from pg_constraint join pg_class on pg_class.oid = conrelid
      where contype = 'f' and connamespace = current_schema()::regnamespace`.execute(trx);
    const makeAll = async (timing: string): Promise<void> => {
      for (const { table, name } of keys)
        await sql`alter table ${sql.table(table)} alter constraint ${sql.id(name)} ${sql.raw(timing)}`.execute(
          trx,
        );
    };

    await makeAll('deferrable initially deferred');
    await load();
    await sql`set constraints all immediate`.execute(trx);
    await makeAll('not deferrable');
  },

  async readCounters(trx) {
    const { rows } = await sql<Counter>`
      select table_name::text as "table", pg_sequence_last_value(pg_get_serial_sequence(quote_ident(table_name), 'id')) as "lastId"
      from information_schema.columns where table_schema = current_schema() and is_identity = 'YES'`.execute(
      trx,
    );
    return rows.filter(({ lastId }) => lastId);
  },

  async writeCounter(trx, { table, lastId }) {
    await sql`select setval(pg_get_serial_sequence(quote_ident(${table}), 'id'), ${lastId})`.execute(
      trx,
    );
  },
};
