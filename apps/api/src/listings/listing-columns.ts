import { LISTING_DEFAULTS, type ReviewState } from '@agent-panel/domain';
import type { ListingInput } from '@agent-panel/validation';
import { flag } from '../database/tables';
import { inheritedColumns } from '../projects/inheritance';
import type { ProjectRow } from '../projects/projects-table';
import { estateContent } from './estate-content';
import { addHighlights } from './listing-highlights';
import type { ListingRow, ListingsTable } from './listings-table';

type ServerColumns =
  | 'id'
  | 'agentId'
  | 'agencyId'
  | 'projectId'
  | 'viewCount'
  | 'version'
  | 'createdAt'
  | 'updatedAt'
  | 'requestKey'
  | 'importId'
  | 'importRow'
  | keyof ReviewState;

/** What an agent writes. The server owns the other columns. */
export type ContentColumns = Omit<ListingsTable, ServerColumns>;

export function contentColumns(
  input: ListingInput,
  project: ProjectRow | null,
  saved?: ListingRow,
): ContentColumns {
  return {
    ...estateContent(input),
    floorNumber: input.floorNumber,
    numOfRooms: input.numOfRooms,
    numOfBedrooms: input.numOfBedrooms,
    numOfBathrooms: input.numOfBathrooms,
    floorPlanImageURL: input.floorPlanImageURL,
    layoutImageURL: input.layoutImageURL,
    addedOnDate: input.addedOnDate,
    isSold: flag(input.isSold ?? saved?.isSold === 1),
    isActive: flag(input.isActive ?? saved?.isActive !== 0),
    offeringTypeId: input.offeringType?.id ?? null,
    saleTypeId:
      input.saleType?.id ?? (project ? (project.saleTypeId ?? LISTING_DEFAULTS.saleTypeId) : null),
    paymentPlans: JSON.stringify(input.paymentPlans),
    highlights: addHighlights(input.locationHighlights, saved?.highlights, project?.highlights),
    ...(project && inheritedColumns(project)),
  };
}
