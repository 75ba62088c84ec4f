import { sql } from 'kysely';
import type { Migration } from '../migration';

/** Each lets a whole firm's rows be counted, or read in order, without touching the table. */
export const firmIndexes: Migration = async (db, isPostgres) => {
  // PostgreSQL refuses a long text in an index.
  const text = (columns: string): string => (isPostgres ? '' : `, ${columns}`);
  const indexes = {
    inquiriesByHolder: 'inquiries ("agencyId", "firmId", "agentId")',
    peopleByBook: `people ("bookId", latest, id${text('"searchText"')})`,
    // Measured while no deal has an owner, a whole index is taken for useless.
    dealsByOwner: 'deals ("ownerId") where "ownerId" is not null',
    dealsByAgency: 'deals ("agencyId", stage, "updatedAt", id)',
    dealsInOrder: `deals ("agencyId", "updatedAt", id, "inquiryId"${text('"searchText"')})`,
    listingsByFirm: 'listings ("firmId", "agentId", "agencyId") where "firmId" is not null',
    listingsInStock: `listings ("agencyId", id, "firmId", "agentId", "statusId", "isActive", "isSold", "permitExpiry"${text(
      '"searchName", "searchReference", "searchPermit", "searchAddress", "searchHome"',
    )}) where "agencyId" is not null`,
  };
  for (const [name, definition] of Object.entries(indexes)) {
    await sql`drop index if exists ${sql.id(name)}`.execute(db);
    await sql`create index ${sql.id(name)} on ${sql.raw(definition)}`.execute(db);
  }
  // A table is measured again, with its new indexes, when it has no figures.
  if (isPostgres) return;
  const { rows } = await sql`select 1 from sqlite_master where name = 'sqlite_stat1'`.execute(db);
  if (rows.length > 0) await sql`delete from sqlite_stat1`.execute(db);
};
