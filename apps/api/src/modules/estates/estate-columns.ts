import { findReference, MEDIA_TYPE } from '@agent-panel/domain/core';
import { LISTING_STATUS_NAMES, type ListingStatusId } from '@agent-panel/domain/listings';
import type { Estate, Highlight, Listing, MediaItem } from '@agent-panel/validation/listings';
import type { Generated, Selectable } from 'kysely';

/** The columns that a listing and a project both have. */
export interface EstateColumns {
  id: Generated<number>;
  statusId: ListingStatusId;
  name: string;
  searchName: string;
  address: string;
  amount: number;
  landArea: number | null;
  roi: number | null;
  preHandoverPaymentPCT: number | null;
  completePCT: number | null;
  latitude: number | null;
  longitude: number | null;
  numOfBuildings: number | null;
  numOfFloors: number | null;
  numOfElevators: number | null;
  numOfParking: number | null;
  handoverQta: number | null;
  areaId: number | null;
  propertyTypeId: number | null;
  propertyCategoryId: number | null;
  saleTypeId: number | null;
  furnishingStatusId: number | null;
  constructionStatusId: number | null;
  handoverDate: string | null;
  saleStartDate: string | null;
  ownerShip: string | null;
  mainImageURL: string | null;
  /** Sanitised HTML. */
  description: string | null;
  /** Sanitised HTML. */
  paymentPlanDetails: string | null;
  /** JSON: `number[]`. */
  amenityIds: string;
  /** JSON: `StoredHighlight[]`. */
  highlights: string;
  /** Goes up by one with every edit and review. */
  version: number;
  createdAt: string;
  updatedAt: string;
}

export type EstateRow = Selectable<EstateColumns>;

/** What an agent or a developer writes. The server owns the other columns. */
export type EstateContent = Omit<
  EstateColumns,
  'id' | 'statusId' | 'version' | 'createdAt' | 'updatedAt'
> & { media: string };

export interface StoredHighlight {
  id: number;
  label: string;
  latitude: number;
  longitude: number;
  typeId: number;
}

export function presentHighlights(json: string | null, isFromProject: boolean): Highlight[] {
  return (JSON.parse(json ?? '[]') as StoredHighlight[]).flatMap(({ typeId, ...highlight }) => {
    const highlightsType = findReference('highlightTypes', typeId);
    return highlightsType ? { ...highlight, highlightsType, isFromProject } : [];
  });
}

export function presentMedia(json: string): Listing['propertyMedia'] {
  return (JSON.parse(json) as MediaItem[]).map((item) => ({
    ...item,
    mediaType: { id: MEDIA_TYPE[item.type], name: item.type },
  }));
}

export function presentType(
  row: EstateRow,
): { id: number; name: string; propertyCategory: Estate['propertyCategory'] } | null {
  const type = findReference('propertyTypes', row.propertyTypeId);
  return (
    type && {
      ...type,
      propertyCategory: findReference('propertyCategories', row.propertyCategoryId),
    }
  );
}

/** Carries the row's other columns along; a route's response schema lets only its own fields out. */
export function presentEstate<Row extends EstateRow>(
  row: Row,
): Row & Omit<Estate, 'locationHighlights'> {
  return Object.assign({}, row, {
    listingStatus: { id: row.statusId, name: LISTING_STATUS_NAMES[row.statusId] },
    area: findReference('areas', row.areaId),
    propertyCategory: findReference('propertyCategories', row.propertyCategoryId),
    saleType: findReference('saleTypes', row.saleTypeId),
    propertyFurnishingStatus: findReference('furnishingStatuses', row.furnishingStatusId),
    constructionStatus: findReference('constructionStatuses', row.constructionStatusId),
    amenitiesEntities: (JSON.parse(row.amenityIds) as number[]).flatMap(
      (id) => findReference('amenities', id) ?? [],
    ),
  });
}
