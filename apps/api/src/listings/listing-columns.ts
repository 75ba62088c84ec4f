import { foldForSearch, LISTING_DEFAULTS, type ReviewState } from '@agent-panel/domain';
import type { ListingContent } from '@agent-panel/validation';
import { inheritedColumns } from '../projects/inheritance';
import type { ProjectRow } from '../projects/projects-table';
import { advertColumns } from './advert-columns';
import { estateContent } from './estate-content';
import { mergeHighlights } from './listing-highlights';
import type { ReferenceColumns } from './listing-references';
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
  | keyof ReferenceColumns
  | keyof ReviewState;

/** What an agent writes. The server owns the other columns. */
export type ContentColumns = Omit<ListingsTable, ServerColumns>;

export function contentColumns(
  input: ListingContent,
  project: ProjectRow | null,
  saved?: ListingRow,
): ContentColumns {
  const saleTypeId =
    input.saleType?.id ?? (project ? (project.saleTypeId ?? LISTING_DEFAULTS.saleTypeId) : null);
  return {
    ...estateContent(input),
    ...advertColumns(input, saleTypeId, saved),
    searchAddress: foldForSearch(input.address),
    floorNumber: input.floorNumber,
    numOfRooms: input.numOfRooms,
    numOfBedrooms: input.numOfBedrooms,
    numOfBathrooms: input.numOfBathrooms,
    floorPlanImageURL: input.floorPlanImageURL,
    layoutImageURL: input.layoutImageURL,
    addedOnDate: input.addedOnDate,
    offeringTypeId: input.offeringType?.id ?? null,
    saleTypeId,
    paymentPlans: JSON.stringify(input.paymentPlans),
    highlights: mergeHighlights(input, saved?.highlights, project?.highlights),
    ...(project && inheritedColumns(project)),
  };
}
