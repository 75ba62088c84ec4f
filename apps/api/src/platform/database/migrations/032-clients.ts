import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';
import { numberedTable, required, requiredReference, type Migration } from '../migration';

type Db = Kysely<unknown>;

const partOf = (target: string) => (column: ColumnDefinitionBuilder) =>
  column.references(target).onDelete('cascade');
const requiredPartOf = (target: string) => (column: ColumnDefinitionBuilder) =>
  partOf(target)(column).notNull();
const keyFrom = (target: string) => (column: ColumnDefinitionBuilder) =>
  partOf(target)(column).primaryKey();

const INDEXES: [name: string, table: string, ...columns: string[]][] = [
  ['entriesByContact', 'contactEntries', 'contactId'],
  ['entriesByPhone', 'contactEntries', 'bookId', 'phone'],
  ['entriesByEmail', 'contactEntries', 'bookId', 'searchEmail'],
  ['entriesByName', 'contactEntries', 'bookId', 'searchName'],
  ['documentsByListing', 'documents', 'listingId'],
  ['documentsByLead', 'documents', 'inquiryId'],
  ['detailsByTenancy', 'privateDetails', 'tenancyEnd'],
  ['detailsByImport', 'privateDetails', 'importId'],
  ['proposalsByListing', 'priceProposals', 'listingId'],
  ['shortlistsByLead', 'shortlists', 'inquiryId'],
  ['shortlistedByListing', 'shortlistItems', 'listingId'],
  ['callsByListing', 'callsToMake', 'listingId'],
  ['viewingsByListing', 'viewings', 'listingId'],
];

async function addContacts(db: Db, isPostgres: boolean): Promise<void> {
  await numberedTable(db, 'contactEntries', isPostgres)
    .addColumn('contactId', 'integer', required)
    .addColumn('bookId', 'integer', required)
    .addColumn('inquiryId', 'integer', (column) => partOf('inquiries.id')(column).unique())
    .addColumn('listingId', 'integer', (column) => partOf('listings.id')(column).unique())
    .addColumn('name', 'text', required)
    .addColumn('phone', 'text')
    .addColumn('email', 'text')
    .addColumn('searchName', 'text', required)
    .addColumn('searchEmail', 'text')
    .execute();
  await numberedTable(db, 'documents', isPostgres)
    .addColumn('listingId', 'integer', partOf('listings.id'))
    .addColumn('inquiryId', 'integer', partOf('inquiries.id'))
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('type', 'text', required)
    .addColumn('size', 'integer', required)
    .addColumn('fileKey', 'text', (column) => column.notNull().unique())
    .addColumn('createdAt', 'text', required)
    .execute();
}

/** Within one firm, or one agent's own leads: a lead joins the first with its phone, or else with its email. */
async function giveLeadsTheirContacts(db: Db): Promise<void> {
  await sql`
    insert into "contactEntries" ("contactId", "bookId", "inquiryId", name, phone, email, "searchName", "searchEmail")
    select 0, coalesce("firmId", "agentId"), id, name, nullif(phone, ''), nullif(email, ''), "searchName", nullif(lower(email), '')
    from inquiries order by id`.execute(db);

  const firstWith = (column: string) => sql`(
    select min(other.id) from "contactEntries" other
    where other."bookId" = "contactEntries"."bookId"
      and other.${sql.id(column)} = "contactEntries".${sql.id(column)})`;
  await sql`update "contactEntries" set "contactId" =
    coalesce(nullif(${firstWith('phone')}, id), ${firstWith('searchEmail')}, id)`.execute(db);

  // The entry that one joined may itself have joined an earlier one.
  const itsContact = sql`(select joined."contactId" from "contactEntries" joined where joined.id = "contactEntries"."contactId")`;
  const follow = sql`update "contactEntries" set "contactId" = ${itsContact} where "contactId" <> ${itsContact}`;
  for (let hasMoved = true; hasMoved;)
    hasMoved = Boolean((await follow.execute(db)).numAffectedRows);
}

async function addOwners(db: Db, isPostgres: boolean): Promise<void> {
  await db.schema
    .createTable('privateDetails')
    .addColumn('listingId', 'integer', keyFrom('listings.id'))
    .addColumn('ownerName', 'text')
    .addColumn('ownerPhone', 'text')
    .addColumn('ownerEmail', 'text')
    .addColumn('unitNumber', 'text')
    .addColumn('keys', 'text')
    .addColumn('occupancy', 'text')
    .addColumn('tenancyEnd', 'text')
    .addColumn('currentRent', 'double precision')
    .addColumn('indexRent', 'double precision')
    .addColumn('agreementExpiry', 'text')
    .addColumn('isExclusive', 'integer')
    .addColumn('searchText', 'text', required)
    .addColumn('importId', 'integer')
    .addColumn('beforeImport', 'text')
    .addColumn('createdAt', 'text', required)
    .execute();
  await db.schema
    .createTable('reportLinks')
    .addColumn('listingId', 'integer', keyFrom('listings.id'))
    .addColumn('token', 'text', (column) => column.notNull().unique())
    .addColumn('makerId', 'integer', requiredReference('accounts.id'))
    .addColumn('expiresAt', 'text', required)
    .execute();
  await numberedTable(db, 'priceProposals', isPostgres)
    .addColumn('listingId', 'integer', requiredPartOf('listings.id'))
    .addColumn('proposerId', 'integer', requiredReference('accounts.id'))
    .addColumn('fromAmount', 'double precision', required)
    .addColumn('amount', 'double precision', required)
    .addColumn('note', 'text')
    .addColumn('answer', 'text')
    .addColumn('answeredAt', 'text')
    .addColumn('createdAt', 'text', required)
    .execute();
}

async function addBuyers(db: Db, isPostgres: boolean): Promise<void> {
  await db.schema
    .createTable('requirements')
    .addColumn('inquiryId', 'integer', keyFrom('inquiries.id'))
    .addColumn('purpose', 'text', required)
    .addColumn('minBudget', 'double precision')
    .addColumn('maxBudget', 'double precision')
    .addColumn('minBeds', 'integer')
    .addColumn('maxBeds', 'integer')
    .addColumn('categoryIds', 'text', required)
    .addColumn('areaIds', 'text', required)
    .execute();
  await numberedTable(db, 'shortlists', isPostgres)
    .addColumn('inquiryId', 'integer', requiredPartOf('inquiries.id'))
    .addColumn('token', 'text', (column) => column.notNull().unique())
    .addColumn('note', 'text')
    .addColumn('expiresAt', 'text', required)
    .addColumn('createdAt', 'text', required)
    .execute();
  await numberedTable(db, 'shortlistItems', isPostgres)
    .addColumn('shortlistId', 'integer', requiredPartOf('shortlists.id'))
    .addColumn('listingId', 'integer', (column) =>
      column.references('listings.id').onDelete('set null'),
    )
    .addColumn('listingName', 'text', required)
    .addColumn('reaction', 'text')
    .addColumn('reactedAt', 'text')
    .addColumn('viewingAskedAt', 'text')
    .addColumn('comment', 'text')
    .addUniqueConstraint('shortlistedOnce', ['shortlistId', 'listingId'])
    .execute();
  await numberedTable(db, 'callsToMake', isPostgres)
    .addColumn('inquiryId', 'integer', requiredPartOf('inquiries.id'))
    .addColumn('listingId', 'integer', requiredPartOf('listings.id'))
    .addColumn('cause', 'text', required)
    .addColumn('amount', 'double precision', required)
    .addColumn('isDone', 'integer', required)
    .addColumn('createdAt', 'text', required)
    .addUniqueConstraint('calledOnce', ['inquiryId', 'listingId'])
    .execute();

  // It holds all that a match is decided by. No other search states its condition, so none turns to it.
  await sql`create index "listingsToMatch" on listings
    ("agentId", "saleTypeId", amount, "rentalPeriod", "numOfBedrooms", "areaId", "propertyCategoryId",
      "permitExpiry", "statusId", "isActive", "isSold", availability, id)
    where "statusId" = 1 and availability = 'available'`.execute(db);
}

async function extendViewings(db: Db): Promise<void> {
  const viewings = db.schema.alterTable('viewings');
  await viewings
    .addColumn('listingId', 'integer', (column) =>
      column.references('listings.id').onDelete('set null'),
    )
    .execute();
  for (const name of ['listingName', 'outcome', 'feedback'])
    await viewings.addColumn(name, 'text').execute();
  await viewings
    .addColumn('isShared', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await sql`update viewings set ("listingId", "listingName") =
    (select "propertyId", nullif("propertyName", '') from inquiries where inquiries.id = viewings."inquiryId")`.execute(
    db,
  );

  await db.schema
    .createTable('calendarLinks')
    .addColumn('accountId', 'integer', keyFrom('accounts.id'))
    .addColumn('token', 'text', (column) => column.notNull().unique())
    .execute();
}

export const clients: Migration = async (db, isPostgres) => {
  await addContacts(db, isPostgres);
  await addOwners(db, isPostgres);
  await addBuyers(db, isPostgres);
  await extendViewings(db);
  for (const [name, table, ...columns] of INDEXES)
    await db.schema.createIndex(name).on(table).columns(columns).execute();
  await giveLeadsTheirContacts(db);
};
