import { foldForSearch, phrase } from '@agent-panel/domain/core';
import { needsReview, type ListingValues, type ReadRow } from '@agent-panel/validation/import';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import {
  changeAvailability,
  changeListing,
  visibleListings,
  ownedBy,
  type ContentColumns,
} from '../listings';
import { listingValues, toContent } from './listing-values';

export type ChangedRow = Required<Pick<ReadRow, 'saved' | 'values' | 'changed'>>;

export const changedMeanwhile = (reference: string | null): HttpError =>
  new HttpError(
    409,
    phrase(
      'Nothing was imported: the property {{reference}} changed while the file was being read. Upload it again.',
      { reference },
    ),
  ).withCode('stale-version');

/** Only what differs is written, so a description keeps its formatting, and a gallery its pictures. */
function differences(saved: ListingValues, values: ListingValues): Partial<ContentColumns> {
  const before: Record<string, unknown> = toContent(saved);
  return Object.fromEntries(
    Object.entries(toContent(values)).filter(([name, value]) => value !== before[name]),
  );
}

/** Goes the way of an edit in the form, or of a change of availability on the card. */
export async function updateListing(
  trx: Db,
  agent: Caller,
  importId: number,
  row: ChangedRow,
): Promise<void> {
  const { saved, values, changed } = row;
  const listing = await visibleListings(trx, agent)
    .where(ownedBy(agent.id))
    .where('listings.searchReference', '=', foldForSearch(saved.reference ?? ''))
    .executeTakeFirst();
  if (!listing || Object.keys(differences(saved, listingValues(listing))).length > 0)
    throw changedMeanwhile(saved.reference);

  const author = { actorId: agent.id, cause: 'import', importId } as const;
  if (!needsReview(changed) && values.availability) {
    await changeAvailability(trx, listing.id, values.availability, author);
  } else {
    const content = differences(saved, values);
    await changeListing(trx, listing, { ...author, event: { type: 'edit' }, content });
  }
}
