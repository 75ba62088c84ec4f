import { availabilityState, transition, type Availability } from '@agent-panel/domain/listings';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import { availabilityColumns } from './advert-columns';
import type { ContentColumns } from './listing-columns';
import { listingsAmong, writeListings, type Author } from './listing-writer';

const IDS_PER_STATEMENT = 1000;

/** New content goes back to review, as from the form. Availability alone does not, as on the card. */
export interface Revision {
  id: number;
  /** The version that it was worked out from. */
  version: number;
  change: Partial<ContentColumns> | Availability;
}

/** Many listings, each in its own way. If one has changed or gone meanwhile, it throws that one's `stale`. */
export async function reviseListings<Each extends Revision>(
  trx: Db,
  revisions: Each[],
  author: Author,
  stale: (revision: Each) => Error,
): Promise<void> {
  const now = new Date().toISOString();
  for (const batch of inBatches(revisions, IDS_PER_STATEMENT)) {
    const waiting = new Map(batch.map((revision) => [revision.id, revision]));
    await writeListings(trx, listingsAmong([...waiting.keys()]), author, (listing) => {
      const { version, change = {} } = waiting.get(listing.id) ?? {};
      const move = transition(
        listing,
        { type: 'edit' },
        { inProject: listing.projectId !== null, now },
      );
      if (version === listing.version && move.allowed) waiting.delete(listing.id);
      return typeof change === 'string'
        ? { type: change, columns: availabilityColumns(availabilityState(change)) }
        : { type: 'edit', columns: { ...change, ...(move.allowed && move.state) } };
    });
    const [missed] = waiting.values();
    if (missed) throw stale(missed);
  }
}
