import { sql } from 'kysely';
import type { Db } from './tables';

/** Of the transactions that call this, on any instance, one runs at a time. It locks a row that every site has. */
export async function takeSiteTurn(trx: Db): Promise<void> {
  await trx
    .updateTable('kysely_migration')
    .set({ name: sql.ref('name') })
    .where('name', '=', '001-accounts')
    .execute();
}
