import type { Availability, ListingEvent } from '@agent-panel/domain/listings';
import type { ChangeCause } from '@agent-panel/validation/listings';
import type { Generated } from 'kysely';

export interface ListingEventsTable {
  id: Generated<number>;
  listingId: number;
  type: ListingEvent['type'] | Availability;
  reason: string | null;
  createdAt: string;
  /** This and the cause are null in an event from before they were kept. */
  actorId: number | null;
  cause: ChangeCause | null;
  importId: number | null;
  /** JSON: `Changes`. */
  changes: string;
  /**
   * JSON: `Changes`. Null unless the event is about an edit that waits beside the public listing.
   * It then holds what was sent, or nothing if the edit was withdrawn or reviewed.
   */
  proposed: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    listingEvents: ListingEventsTable;
  }
}
