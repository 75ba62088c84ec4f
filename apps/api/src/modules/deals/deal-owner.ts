import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { StoredDeal } from './deals-table';

type Owner = Pick<StoredDeal, 'ownerId' | 'ownerName' | 'ownerPhone'>;

/** A unit's owner is on the deal. A listing's is whoever owned it when the deal was made, if the listing meets `seen`. */
export async function ownerOf(
  db: Db,
  deal: StoredDeal,
  seen: Condition = sql`1 = 1`,
): Promise<Owner> {
  const { listingId, createdAt, ownerId, ownerName, ownerPhone } = deal;
  const owner = await db
    .selectFrom('ownerships')
    .innerJoin('listings', 'listings.id', 'ownerships.listingId')
    .leftJoin('people', 'people.id', 'personId')
    .leftJoin('privateDetails', (join) =>
      join.onRef('privateDetails.listingId', '=', 'listings.id').on('until', 'is', null),
    )
    .select(['personId as ownerId', 'ownerPhone'])
    .select(sql<string | null>`coalesce("ownerName", people.name)`.as('ownerName'))
    .where('listings.id', '=', listingId)
    .where('since', '<=', createdAt)
    .where((eb) => eb.or([eb('until', 'is', null), eb('until', '>', createdAt)]))
    .where(seen)
    .executeTakeFirst();
  return owner ?? { ownerId, ownerName, ownerPhone };
}

/** For a deal whose listing is going. Its agent sees `ownerName`, so that is written only if no person holds the name. */
export async function keepOwner(
  trx: Db,
  dealId: number,
  ownerId: number | null,
  ownerName?: string,
): Promise<void> {
  await trx
    .updateTable('deals')
    .set(ownerId ? { ownerId } : { ownerName })
    .where('id', '=', dealId)
    .execute();
}
