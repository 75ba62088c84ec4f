import { sql } from 'kysely';
import type { Migration } from '../migration';

/** What portals' adverts say beside the template's fields. */
export const advertFacts: Migration = async (db) => {
  const listings = db.schema.alterTable('listings');
  for (const name of [
    'tower',
    'subCommunity',
    'nameAr',
    'descriptionAr',
    'availableFrom',
    'videoUrl',
    'tourUrl',
  ])
    await listings.addColumn(name, 'text').execute();
  for (const name of ['plotSize', 'deposit'])
    await listings.addColumn(name, 'double precision').execute();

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
