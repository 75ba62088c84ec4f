import { sql } from 'kysely';
import type { Migration } from '../migration';

/** A tick says how long its adverts hold, where it had a stamp to compare. Each is made once more. */
export const freshAdverts: Migration = async (db) => {
  const ticks = db.schema.alterTable('portalTicks');
  await ticks.renameColumn('seen', 'freshUntil').execute();
  await ticks.renameColumn('heldBy', 'holdReason').execute();
  await sql`update "portalTicks" set "freshUntil" = ''`.execute(db);

  const index = (name: string) => db.schema.createIndex(name).on('portalTicks');
  await index('portalTicksByFreshness').columns(['ownerId', 'freshUntil', 'listingId']).execute();
  await index('portalTicksByListing').columns(['listingId', 'ownerId']).execute();
};
