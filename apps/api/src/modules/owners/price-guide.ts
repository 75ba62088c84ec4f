import { distanceKm, findArea, knownAreas } from '@agent-panel/domain/core';
import { dubaiDate, isPriceOnRequest, isRental, yearlyRent } from '@agent-panel/domain/listings';
import type { OwnerReport } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { isLive, isOffered, YEARLY_PRICE, type ListingRow } from '../listings';

type Guide = OwnerReport['priceGuide'];
type Found = Pick<Guide, 'asking' | 'won'>;

const FEWEST = 3;
const MOST_OF_EACH = 10;
const NEARBY_KM = 3;
/** A size is like this one within this factor, up or down. */
const LIKE_SIZE = 1.5;
const WON_DAYS = 730;

/** Only the records of the listing's own firm, or of its agent if it has none. */
async function findComparables(
  db: Db,
  listing: ListingRow,
  size: number,
  areaIds: number[],
): Promise<Found> {
  const { id, agencyId, agentId, propertyCategoryId, saleTypeId } = listing;
  const isRent = isRental(saleTypeId);
  const isOwn = (table: string) =>
    agencyId === null
      ? sql<boolean>`${sql.id(table, 'agencyId')} is null and ${sql.id(table, 'agentId')} = ${agentId}`
      : sql<boolean>`${sql.id(table, 'agencyId')} = ${agencyId}`;
  const alike = db
    .selectFrom('listings')
    .select(['areaId', 'numOfBedrooms as beds', 'landArea'])
    .where(isOwn('listings'))
    .where('areaId', 'in', areaIds)
    .where('propertyCategoryId', '=', propertyCategoryId)
    .where((eb) => eb.between('landArea', size / LIKE_SIZE, size * LIKE_SIZE))
    .where('listings.id', '!=', id)
    .limit(MOST_OF_EACH);

  const asking = await alike
    .select([
      YEARLY_PRICE.as('price'),
      sql<string>`coalesce("approvedTime", "createdAt")`.as('day'),
    ])
    .where('amount', '>', 0)
    .where(isOffered(isRent ? 'rent' : 'sale'))
    .where(isLive())
    .orderBy('day', 'desc')
    .execute();
  const won = await alike
    .innerJoin('deals', 'deals.listingId', 'listings.id')
    .select(['price', sql<string>`"wonOn"`.as('day')])
    .where(isOwn('deals'))
    .where('kind', isRent ? '=' : '!=', 'lease')
    // A renewal's rent is capped by law, so it says little of the market.
    .where((eb) => eb.and({ stage: 'won', isRenewal: 0 }))
    .where('wonOn', '>=', dubaiDate(new Date(), -WON_DAYS))
    .orderBy('day', 'desc')
    .execute();

  const present = ({
    day,
    areaId,
    beds,
    landArea,
    price,
  }: (typeof won)[number]): Found['won'][number] => ({
    on: dubaiDate(new Date(day)),
    area: findArea(areaId)?.name ?? '',
    beds,
    size: landArea ?? size,
    perSqft: price / (landArea ?? size),
  });
  return { asking: asking.map(present), won: won.map(present) };
}

/** From the listing's community or, if that has too few, from those around it too. */
export async function readPriceGuide(db: Db, listing: ListingRow): Promise<Guide> {
  const { amount, landArea: size, saleTypeId, rentalPeriod } = listing;
  const price = isRental(saleTypeId) ? yearlyRent(amount, rentalPeriod) : amount;
  const perSqft = size && !isPriceOnRequest(amount) ? price / size : null;
  const home = findArea(listing.areaId);
  if (home && size && listing.propertyCategoryId !== null && saleTypeId !== null) {
    const around = knownAreas().filter((area) => distanceKm(home, area) <= NEARBY_KM);
    for (const areas of [[home], around]) {
      const found = await findComparables(
        db,
        listing,
        size,
        areas.map(({ id }) => id),
      );
      if (found.asking.length + found.won.length >= FEWEST) return { perSqft, ...found };
    }
  }
  return { perSqft, asking: [], won: [] };
}
