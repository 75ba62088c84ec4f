import { foldForSearch } from '@agent-panel/domain';
import { sql, type Kysely } from 'kysely';
import { required, requiredReference, type Migration } from '../migration';

const BATCH_ROWS = 1000;

async function foldAddresses(db: Kysely<unknown>): Promise<void> {
  for (let after = 0; ;) {
    const { rows } = await sql<{
      id: number;
      address: string;
    }>`select id, address from listings where id > ${after} order by id limit ${BATCH_ROWS}`.execute(
      db,
    );
    if (rows.length === 0) return;
    for (const { id, address } of rows) {
      await sql`update listings set "searchAddress" = ${foldForSearch(address)} where id = ${id}`.execute(
        db,
      );
      after = id;
    }
  }
}

/** A listing's reference, permit, rental terms and availability. */
export const adverts: Migration = async (db) => {
  const listings = db.schema.alterTable('listings');
  for (const name of [
    'reference',
    'searchReference',
    'searchAddress',
    'permitNumber',
    'searchPermit',
    'permitAuthority',
    'permitExpiry',
    'permitUrl',
    'rentalPeriod',
  ])
    await listings.addColumn(name, 'text').execute();
  await listings.addColumn('numOfCheques', 'integer').execute();
  await listings
    .addColumn('availability', 'text', (column) => required(column).defaultTo('available'))
    .execute();

  await db.schema
    .createTable('referenceCounters')
    .addColumn('agentId', 'integer', (column) =>
      requiredReference('accounts.id')(column).primaryKey(),
    )
    .addColumn('lastNumber', 'integer', required)
    .execute();

  const number = sql`cast("agentId" as text) || '-' || cast(1000 + id as text)`;
  await sql`update listings set
    "reference" = 'AP' || ${number},
    "searchReference" = 'ap' || ${number},
    "availability" = case
      when "isActive" = 0 then 'withdrawn'
      when "isSold" = 0 then 'available'
      when "saleTypeId" in (2, 3) then 'rented'
      else 'sold'
    end`.execute(db);
  await sql`insert into "referenceCounters" ("agentId", "lastNumber")
    select "agentId", 1000 + max(id) from listings group by "agentId"`.execute(db);
  await foldAddresses(db);

  const index = (name: string, columns: string[]) =>
    db.schema.createIndex(name).on('listings').columns(columns);
  await index('listingsByReference', ['agentId', 'searchReference']).unique().execute();
  await index('listingsByPermit', ['searchPermit'])
    .where(sql.ref('searchPermit'), 'is not', null)
    .execute();

  // The public search now reads the permit's expiry too, and still counts from its index alone.
  for (const [name, order] of [
    ['listingsByApproval', 'approvedTime'],
    ['listingsByPrice', 'amount'],
  ] as const) {
    await db.schema.dropIndex(name).execute();
    const columns = ['statusId', 'isActive', 'isSold', order, 'id', 'agentId', 'permitExpiry'];
    await index(name, columns).execute();
  }
};
