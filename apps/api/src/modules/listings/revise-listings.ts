import { availabilityState, type Availability } from '@agent-panel/domain/listings';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import { availabilityColumns } from './advert-columns';
import type { ContentColumns } from './listing-columns';
import { listingsAmong, writeListings, type Author } from './listing-writer';
import { prepareEdits } from './prepare-edits';

const IDS_PER_STATEMENT = 1000;

/** New content goes back to review, as from the form. Availability alone does not, as on the card. */
export interface Revision {
  id: number;
  /** The version that it was worked out from. */
  version: number;
  change: Partial<ContentColumns> | Availability;
}

/**
 * Many listings, each in its own way. If one has changed or gone meanwhile, it throws that one's
 * `stale`. With `keepLive`, new content waits beside each approved listing.
 */
export async function reviseListings<Each extends Revision>(
  trx: Db,
  revisions: Each[],
  author: Author,
  stale: (revision: Each) => Error,
  { keepLive = false }: { keepLive?: boolean } = {},
): Promise<void> {
  for (const batch of inBatches(revisions, IDS_PER_STATEMENT)) {
    const waiting = new Map(batch.map((revision) => [revision.id, revision]));
    const editOf = await prepareEdits(trx, [...waiting.keys()]);
    await writeListings(trx, listingsAmong([...waiting.keys()]), author, (listing) => {
      const { version, change = {} } = waiting.get(listing.id) ?? {};
      if (version !== listing.version) return null;
      waiting.delete(listing.id);
      return typeof change === 'string'
        ? { type: change, columns: availabilityColumns(availabilityState(change)) }
        : editOf(listing, change, keepLive);
    });
    const [missed] = waiting.values();
    if (missed) throw stale(missed);
  }
}
