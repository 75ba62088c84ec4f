import { phrase } from '@agent-panel/domain/core';
import { needsReview, type ListingValues, type ReadRow } from '@agent-panel/validation/import';
import { HttpError } from '../../platform/http/http-error';
import type { ContentColumns, Revision } from '../listings';
import { toContent, toMedia } from './listing-values';
import { mediaOf, type StoredListing } from './own-listings';

export type ListingUpdate = Revision & Pick<ListingValues, 'reference'>;

export const changedMeanwhile = (reference: string | null): HttpError =>
  new HttpError(
    409,
    phrase(
      'Nothing was imported: the property {{reference}} changed while the file was being read. Upload it again.',
      { reference },
    ),
  ).withCode('stale-version');

/** Only what differs is written, so a description keeps its formatting, and a gallery its pictures. */
function differences(saved: StoredListing, values: ListingValues): Partial<ContentColumns> {
  const before: Record<string, unknown> = toContent(saved);
  const media =
    saved.gallery === values.gallery ? before['media'] : toMedia(values, mediaOf(saved));
  return Object.fromEntries(
    Object.entries({ ...toContent(values), media }).filter(
      ([name, value]) => value !== before[name],
    ),
  );
}

/** Worked out before the transaction opens, so that the writing is short. */
export function updateOf(listing: StoredListing, { values, changed = [] }: ReadRow): ListingUpdate {
  const { id, version, reference } = listing;
  const change = (!needsReview(changed) && values.availability) || differences(listing, values);
  return { id, version, reference, change };
}
