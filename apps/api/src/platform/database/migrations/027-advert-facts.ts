import { sql, type Kysely } from 'kysely';
import type { Migration } from '../migration';
import { addFts5, addTrigramIndex } from './022-word-indexes';

const WORDS = ['searchName', 'searchReference', 'searchPermit', 'searchAddress', 'searchHome'];

/** No index can gain a column, so those that hold a listing's words are made again. */
async function indexWords(db: Kysely<unknown>, isPostgres: boolean): Promise<void> {
  if (isPostgres) {
    await sql`drop index if exists words_listings`.execute(db);
    return addTrigramIndex(db, 'listings', WORDS);
  }
  for (const event of ['insert', 'delete', 'update'])
    await sql`drop trigger ${sql.id(`words_listings_${event}`)}`.execute(db);
  await sql`drop table words_listings`.execute(db);
  await addFts5(db, 'listings', WORDS);

  await sql`drop index "listingsByApproval"`.execute(db);
  await sql`create index "listingsByApproval" on listings
    ("statusId", "isActive", "isSold", "approvedTime", id, "agentId", "permitExpiry", "saleTypeId", "areaId",
      "propertyCategoryId", "numOfBedrooms", amount, "projectId", ${sql.join(WORDS.map((name) => sql.id(name)))})
    where "statusId" = 1`.execute(db);
}

/** What portals' adverts say beside the template's fields. */
export const advertFacts: Migration = async (db, isPostgres) => {
  const listings = db.schema.alterTable('listings');
  for (const name of [
    'tower',
    'subCommunity',
    'nameAr',
    'descriptionAr',
    'availableFrom',
    'videoUrl',
    'tourUrl',
    'searchHome',
  ])
    await listings.addColumn(name, 'text').execute();
  for (const name of ['plotSize', 'deposit'])
    await listings.addColumn(name, 'double precision').execute();
  await indexWords(db, isPostgres);

  // Cheapest first, with prices on request last.
  await sql`create index "listingsByStatedPrice" on listings
    ("statusId", "isActive", "isSold", (amount = 0), amount, id, "agentId", "permitExpiry",
      "saleTypeId", "areaId", "propertyCategoryId", "numOfBedrooms", "projectId")
    where "statusId" = 1`.execute(db);

  await db.schema.alterTable('uploads').addColumn('contentHash', 'text').execute();
  await db.schema
    .createIndex('uploadsByContent')
    .unique()
    .on('uploads')
    .columns(['ownerId', 'contentHash'])
    .execute();
};
