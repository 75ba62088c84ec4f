import { setTicks } from '../modules/portals';
import type { DemoSite } from './demo-site';

/** The agency's listings are in both feeds. It has no connection, so the demo calls no portal. */
export async function seedPortals({ db, accounts: { agency } }: DemoSite): Promise<void> {
  const listings = await db
    .selectFrom('listings')
    .select('id')
    .where('agencyId', '=', agency.id)
    .execute();
  const everywhere = { 'property-finder': true, bayut: true, dubizzle: true };
  await setTicks(
    db,
    agency.id,
    listings.map(({ id }) => id),
    everywhere,
  );
}
