import type { ReviewState } from '@agent-panel/domain';
import type { Selectable } from 'kysely';
import type { Flag } from '../database/tables';
import type { AdvertColumns } from './advert-columns';
import type { EstateColumns } from './estate-columns';

export interface ListingsTable extends EstateColumns, AdvertColumns, ReviewState {
  agentId: number;
  agencyId: number | null;
  projectId: number | null;
  reference: string;
  /** Unique per agent. */
  searchReference: string;
  searchAddress: string;
  floorNumber: string | null;
  numOfRooms: number | null;
  numOfBedrooms: number | null;
  numOfBathrooms: number | null;
  offeringTypeId: number | null;
  floorPlanImageURL: string | null;
  layoutImageURL: string | null;
  addedOnDate: string | null;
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
}

/** A listing as it is read, with what its answer needs of its project. */
export interface ListingRow extends Selectable<ListingsTable> {
  projectName: string | null;
  projectHighlights: string | null;
  developerId: number | null;
  isPublic: Flag;
}
