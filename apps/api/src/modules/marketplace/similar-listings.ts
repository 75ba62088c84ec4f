import { isRental, yearlyRent } from '@agent-panel/domain/listings';
import type { ListingCard } from '@agent-panel/validation/listings';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import { toPage } from '../../platform/search/read-page';
import { allOf } from '../../platform/search/word-search';
import { isLive, isOffered, YEARLY_PRICE, type ListingRow } from '../listings';
import { publicCards } from './public-listings';

const SHOWN = 3;
/** A price is close within this factor, up or down. */
const CLOSE = 2;

/** On offer in the same way: first of its kind in its community, then either of the two at a close price, then any. */
export async function similarListings(db: Db, listing: ListingRow): Promise<ListingCard[]> {
  const { id, saleTypeId, amount, rentalPeriod, areaId, propertyCategoryId, numOfBedrooms } =
    listing;
  const isRent = isRental(saleTypeId);
  const price = isRent ? yearlyRent(amount, rentalPeriod) : amount;
  const inArea: Condition = sql`listings."areaId" = ${areaId ?? 0}`;
  const ofKind: Condition = sql`listings."propertyCategoryId" = ${propertyCategoryId ?? 0}`;
  const isClose: Condition = sql`${YEARLY_PRICE} between ${price / CLOSE} and ${price * CLOSE}`;
  const otherBeds = sql`case when listings."numOfBedrooms" = ${numOfBedrooms ?? -1} then 0 else 1 end`;

  const ids: number[] = [];
  for (const tier of [[inArea, ofKind], [sql<boolean>`(${inArea} or ${ofKind})`, isClose], []]) {
    if (ids.length === SHOWN) break;
    const found = await db
      .selectFrom('listings')
      .select('id')
      .where(allOf([...tier, isOffered(isRent ? 'rent' : 'sale'), isLive()]))
      .where('id', 'not in', [id, ...ids])
      .orderBy(sql`${otherBeds}, abs(${YEARLY_PRICE} - ${price}), id desc`)
      .limit(SHOWN - ids.length)
      .execute();
    ids.push(...found.map((row) => row.id));
  }
  return (await publicCards(db, toPage(ids, ids.length, { page: 0, size: SHOWN }))).content;
}
