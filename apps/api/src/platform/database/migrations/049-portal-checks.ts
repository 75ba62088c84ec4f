import { sql } from 'kysely';
import { required, requiredReference, type Migration } from '../migration';

const AGENCY = 4;

export const portalChecks: Migration = async (db) => {
  const add = (table: string, name: string, type: 'text' | 'integer' | 'double precision') =>
    db.schema.alterTable(table).addColumn(name, type).execute();

  await add('listings', 'offPlanSale', 'text');
  for (const name of ['downPayment', 'dldWaiver', 'originalPrice', 'amountPaid'])
    await add('listings', name, 'double precision');
  await add('portalTicks', 'cause', 'text');
  for (const name of ['cause', 'placeKey', 'found']) await add('portalPublications', name, 'text');
  for (const name of ['agents', 'agentsReadAt']) await add('portalConnections', name, 'text');
  for (const name of ['way', 'receivedAt']) await add('portalReceipts', name, 'text');
  await add('portalReceipts', 'inquiryId', 'integer');
  await db.schema
    .alterTable('portalConnections')
    .addColumn('isClosing', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await db.schema
    .createIndex('portalReceiptsByTime')
    .on('portalReceipts')
    .columns(['ownerId', 'receivedAt'])
    .execute();

  await db.schema
    .createTable('portalPlaces')
    .addColumn('ownerId', 'integer', requiredReference('accounts.id'))
    .addColumn('key', 'text', required)
    .addColumn('locationId', 'integer', required)
    .addPrimaryKeyConstraint('portalPlacesKey', ['ownerId', 'key'])
    .execute();
  await db.schema
    .createTable('portalArrivals')
    .addColumn('ownerId', 'integer', requiredReference('accounts.id'))
    .addColumn('searchReference', 'text', required)
    .addColumn('fetchedAt', 'text', required)
    .addPrimaryKeyConstraint('portalArrivalsKey', ['ownerId', 'searchReference'])
    .execute();

  // Adverts are made again by the new rules, and there is one more event to subscribe to.
  await sql`update "portalTicks" set "freshUntil" = ''`.execute(db);
  await sql`update "portalConnections" set "subscribedUrl" = null`.execute(db);

  // Off for the firms that there are. A firm with no row has it on.
  await db.schema
    .alterTable('firms')
    .addColumn('requiresPermit', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await sql`insert into firms (id, "approvesOwn", "requiresSecondFactor", "onUnanswered")
    select id, 0, 0, 'alert' from accounts
    where "roleId" = ${sql.lit(AGENCY)} and id not in (select id from firms)`.execute(db);
  await db.schema.createIndex('accountsByRole').on('accounts').column('roleId').execute();
  // SQLite opens each row unless the index also has the column of its own condition.
  await sql`create index "listingsWithoutPermit"
    on listings ("agencyId", "areaId", "searchAddress", "searchHome", id, "permitNumber")
    where "permitNumber" is null`.execute(db);

  const now = new Date().toISOString();
  await sql`insert into jobs (kind, payload, attempts, "dueAt", "createdAt")
    select 'place-listings', '{"after":0}', 0, cast(${now} as text), cast(${now} as text)
    where exists (select 1 from listings where "areaId" is null)`.execute(db);
};
