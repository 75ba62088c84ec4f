import { foldForSearch, LISTING_DEFAULTS, type ReviewState } from '@agent-panel/domain';
import type { ListingInput } from '@agent-panel/validation';
import { flag } from '../database/tables';
import { inheritedColumns } from '../projects/inheritance';
import type { ProjectRow } from '../projects/projects-table';
import { addHighlights } from './listing-highlights';
import type { ListingRow, ListingsTable } from './listings-table';
import { cleanRichText } from './rich-text';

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
    name: input.name,
    searchName: foldForSearch(input.name),
    address: input.address,
    amount: input.amount,
    description: cleanRichText(input.description),
    paymentPlanDetails: cleanRichText(input.paymentPlanDetails),
    ownerShip: input.ownerShip,
    floorNumber: input.floorNumber,
    landArea: input.landArea,
    roi: input.roi,
    preHandoverPaymentPCT: input.preHandoverPaymentPCT,
    completePCT: input.completePCT,
    numOfBuildings: input.numOfBuildings,
    numOfFloors: input.numOfFloors,
    numOfElevators: input.numOfElevators,
    numOfParking: input.numOfParking,
    numOfRooms: input.numOfRooms,
    numOfBedrooms: input.numOfBedrooms,
    numOfBathrooms: input.numOfBathrooms,
    latitude: input.latitude,
    longitude: input.longitude,
    mainImageURL: input.mainImageURL,
    floorPlanImageURL: input.floorPlanImageURL,
    layoutImageURL: input.layoutImageURL,
    addedOnDate: input.addedOnDate,
    handoverDate: input.handoverDate,
    handoverQta: input.handoverQta,
    saleStartDate: input.saleStartDate,
    isSold: flag(input.isSold ?? saved?.isSold === 1),
    isActive: flag(input.isActive ?? saved?.isActive !== 0),
    areaId: input.area?.id ?? null,
    propertyTypeId: input.propertyType?.id ?? null,
    propertyCategoryId: input.propertyCategory?.id ?? null,
    offeringTypeId: input.offeringType?.id ?? null,
    saleTypeId:
      input.saleType?.id ?? (project ? (project.saleTypeId ?? LISTING_DEFAULTS.saleTypeId) : null),
    furnishingStatusId: input.propertyFurnishingStatus?.id ?? null,
    constructionStatusId: input.constructionStatus?.id ?? null,
    amenityIds: JSON.stringify([...new Set(input.amenitiesEntities.map(({ id }) => id))]),
    media: JSON.stringify(input.propertyMedia),
    paymentPlans: JSON.stringify(input.paymentPlans),
    highlights: addHighlights(input.locationHighlights, saved?.highlights, project?.highlights),
    ...(project && inheritedColumns(project)),
  };
}
