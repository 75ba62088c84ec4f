import { sql } from 'kysely';
import type { Migration } from '../migration';

const YEARLY = sql`(amount * case when "saleTypeId" in (2, 3) then case "rentalPeriod"
  when 'month' then 12 when 'week' then 52 when 'day' then 365 else 1 end else 1 end)`;

const STATE = sql`"statusId", "isActive", "isSold"`;
const FILTERS = sql`"agentId", "permitExpiry", "saleTypeId", "areaId", "propertyCategoryId",
  "numOfBedrooms", amount, "rentalPeriod", "projectId"`;
const WORDS = sql`, "searchName", "searchReference", "searchPermit", "searchAddress", "searchHome"`;

/** The public search compares rents by the year, so its indexes need the period. The map gets one too. */
export const yearlyPrices: Migration = async (db, isPostgres) => {
  const indexes = {
    listingsByApproval: sql`"approvedTime", id, ${FILTERS}, "landArea" ${isPostgres ? sql`` : WORDS}`,
    listingsByPrice: sql`${YEARLY}, id, ${FILTERS}`,
    listingsByStatedPrice: sql`(amount = 0), ${YEARLY}, id, ${FILTERS}`,
    listingsBySize: sql`"landArea" ${isPostgres ? sql`nulls first` : sql``}, id, ${FILTERS}`,
    listingsByPosition: sql`latitude, longitude, id, ${FILTERS}`,
  };
  for (const [name, keys] of Object.entries(indexes)) {
    await sql`drop index if exists ${sql.id(name)}`.execute(db);
    await sql`create index ${sql.id(name)} on listings (${STATE}, ${keys}) where "statusId" = 1`.execute(
      db,
    );
  }
};
