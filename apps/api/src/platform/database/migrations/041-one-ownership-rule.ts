import { sql } from 'kysely';
import type { Migration } from '../migration';

/** What members made under the older rule has no `firmId`, so it stays their own. */
export const oneOwnershipRule: Migration = async (db) => {
  await sql`update inquiries set "agencyId" = null where "agencyLeftAt" is not null`.execute(db);
  await db.schema.alterTable('inquiries').dropColumn('agencyLeftAt').execute();
  await db.schema.alterTable('firms').dropColumn('ownsStock').execute();
};
