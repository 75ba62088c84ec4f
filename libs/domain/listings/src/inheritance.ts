import { categoriesOf, LISTING_DEFAULTS } from '@agent-panel/domain/core';

/**
 * What a unit takes from its project, whatever its agent sends: each field, with the column that
 * holds it. The form locks these, the server copies them, and an import is told them by the server.
 */
export const INHERITED_FIELDS = {
  address: 'address',
  latitude: 'latitude',
  longitude: 'longitude',
  handoverDate: 'handoverDate',
  handoverQta: 'handoverQta',
  saleStartDate: 'saleStartDate',
  completePCT: 'completePCT',
  numOfBuildings: 'numOfBuildings',
  numOfFloors: 'numOfFloors',
  numOfParking: 'numOfParking',
  numOfElevators: 'numOfElevators',
  ownerShip: 'ownerShip',
  roi: 'roi',
  preHandoverPaymentPCT: 'preHandoverPaymentPCT',
  paymentPlanDetails: 'paymentPlanDetails',
  amenitiesEntities: 'amenityIds',
  propertyType: 'propertyTypeId',
  propertyCategory: 'propertyCategoryId',
  area: 'areaId',
  propertyFurnishingStatus: 'furnishingStatusId',
  constructionStatus: 'constructionStatusId',
} as const;

type Kind = 'propertyTypeId' | 'propertyCategoryId' | 'saleTypeId';

/** A unit's type and category, and the sale type that it starts with, where its project may name none. */
export function unitKind(project: Partial<Record<Kind, number | null>>): {
  propertyTypeId: number;
  propertyCategoryId: number | null;
  saleTypeId: number;
} {
  const propertyTypeId = project.propertyTypeId ?? LISTING_DEFAULTS.propertyTypeId;
  return {
    propertyTypeId,
    propertyCategoryId: project.propertyCategoryId ?? categoriesOf(propertyTypeId)[0]?.id ?? null,
    saleTypeId: project.saleTypeId ?? LISTING_DEFAULTS.saleTypeId,
  };
}
