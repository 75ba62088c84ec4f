import { phrase } from '@agent-panel/domain/core';
import { availabilitiesFor, availabilityState } from '@agent-panel/domain/listings';
import type {
  AvailabilityChanges,
  ChangeOutcome,
  PriceChanges,
} from '@agent-panel/validation/listings';
import { sql } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { badField, HttpError } from '../../platform/http/http-error';
import { reviewsUnits } from '../projects';
import { availabilityColumns } from './advert-columns';
import { changeableBy } from './listing-visibility';
import { listingsAmong, writeListings, type Write } from './listing-writer';
import type { StoredListing } from './listings-table';
import { hasPrice, priceColumns } from './new-price';
import { withPendingEdit } from './pending-edits';
import { prepareEdits } from './prepare-edits';

/** All of them or none. One that is already as asked is left alone, so a request can be repeated. */
function changeSeveral<Item extends { id: number }>(
  db: Db,
  caller: Caller,
  items: Item[],
  decide: (listing: StoredListing, item: Item) => Write | null,
): Promise<ChangeOutcome> {
  const byId = new Map(items.map((item) => [item.id, item]));
  const own = sql<boolean>`${changeableBy(caller)} and ${listingsAmong([...byId.keys()])}`;
  return atomically(db, async (trx) => {
    const outcome = { changed: 0, waiting: 0, unchanged: 0 };
    const found = await writeListings(
      trx,
      own,
      { actorId: caller.id, cause: 'form' },
      (listing) => {
        const item = byId.get(listing.id);
        const write = item ? decide(listing, item) : null;
        if (write) outcome[write.columns.revision ? 'waiting' : 'changed'] += 1;
        else outcome.unchanged += 1;
        return write;
      },
    );
    if (found < items.length)
      throw new HttpError(
        404,
        'Nothing was changed: one of these properties is deleted, or is not yours.',
      );
    return outcome;
  });
}

/** As in the form: an edit that no developer can review would wait for ever. */
export async function requireReviewers(db: Db, caller: Caller, ids: number[]): Promise<void> {
  const orphan = await db
    .selectFrom('listings')
    .innerJoin('projects', 'projects.id', 'listings.projectId')
    .select('listings.reference')
    .where(sql<boolean>`${changeableBy(caller)} and ${listingsAmong(ids)} and not ${reviewsUnits}`)
    .executeTakeFirst();
  if (orphan)
    throw badField(
      'listings',
      phrase(
        'Nothing was changed: the project of {{reference}} has no developer to review it.',
        orphan,
      ),
    );
}

export async function changePrices(
  db: Db,
  caller: Caller,
  { listings, keepLive }: PriceChanges,
): Promise<ChangeOutcome> {
  const ids = listings.map(({ id }) => id);
  await requireReviewers(db, caller, ids);
  return atomically(db, async (trx) => {
    const editOf = await prepareEdits(trx, ids);
    return changeSeveral(trx, caller, listings, (listing, { amount, from }) => {
      // Without `keepLive`, a price that waits beside the listing has yet to replace it.
      if (hasPrice(listing, amount) && (keepLive || amount === listing.amount)) return null;
      const lastSent = withPendingEdit(listing).amount;
      if (from !== undefined && from !== lastSent && amount !== lastSent)
        throw new HttpError(
          409,
          phrase('Nothing was changed: the price of {{reference}} is no longer the one shown.', {
            reference: listing.reference,
          }),
        ).withCode('stale-version');
      return editOf(listing, priceColumns(listing, amount), keepLive);
    });
  });
}

export function changeAvailabilities(
  db: Db,
  caller: Caller,
  { listings }: AvailabilityChanges,
): Promise<ChangeOutcome> {
  return changeSeveral(db, caller, listings, (listing, { availability }) => {
    if (availability === listing.availability) return null;
    if (!availabilitiesFor(listing.saleTypeId).includes(availability))
      throw badField(
        'listings',
        phrase('Nothing was changed: a sale is sold and a rental is rented. Check {{reference}}.', {
          reference: listing.reference,
        }),
      );
    return { type: availability, columns: availabilityColumns(availabilityState(availability)) };
  });
}
