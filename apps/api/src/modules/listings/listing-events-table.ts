import type { Availability, ListingEvent } from '@agent-panel/domain/listings';
import type { ChangeCause } from '@agent-panel/validation/listings';
import type { Generated } from 'kysely';

export type StoredValue = string | number | null;

/** By column. */
export type Changes = Record<string, [before: StoredValue, after: StoredValue]>;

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
}

declare module '../../platform/database/tables' {
  interface Tables {
    listingEvents: ListingEventsTable;
  }
}
