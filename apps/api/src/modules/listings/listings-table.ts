import type { DeveloperStatus, ReviewState } from '@agent-panel/domain/listings';
import type { HomeValues } from '@agent-panel/validation/listings';
import type { Selectable } from 'kysely';
import type { Flag } from '../../platform/database/tables';
import type { AdvertColumns } from './advert-columns';
import type { EstateColumns, RevisionColumns } from '../estates';

export interface PendingEditColumns extends RevisionColumns {
  revisionDeveloperStatus: DeveloperStatus | null;
  /** Why the edit, or an earlier form of it, was last rejected. */
  revisionReason: string | null;
}

export interface ListingsTable
  extends EstateColumns, AdvertColumns, HomeValues, ReviewState, PendingEditColumns {
  /** A firm's listing is always with one of its members or, in the managers' queue, with its own account. */
  agentId: number;
  /** The agency under whose name it is shown. */
  agencyId: number | null;
  /** The same, if that agency owns it. Null for an agent's own. */
  firmId: number | null;
  projectId: number | null;
  reference: string;
  /** Unique per agent. */
  searchReference: string;
  searchAddress: string;
  /** Its Arabic title, tower and sub-community, folded. */
  searchHome: string | null;
  offeringTypeId: number | null;
  viewCount: number;
  /** JSON: `MediaItem[]`. */
  media: string;
  /** JSON: `PaymentPlan[]`. */
  paymentPlans: string;
  /** The key of its imported row. */
  requestKey: string | null;
  importId: number | null;
  /** Its row number in the imported file. */
  importRow: number | null;
  /** The import that added or last updated it, until anything else changes it. Only such a listing is undone. */
  untouchedSinceImport: number | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    listings: ListingsTable;
  }
}

export type StoredListing = Selectable<ListingsTable>;

/** A listing as it is read, with what its answer needs of its project. */
export interface ListingRow extends StoredListing {
  projectName: string | null;
  projectHighlights: string | null;
  developerId: number | null;
  isPublic: Flag;
}
