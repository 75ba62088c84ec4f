import { foldForSearch } from '@agent-panel/domain/core';
import { classificationOf, type ProjectInput } from '@agent-panel/validation/listings';
import type { EstateContent } from './estate-columns';
import { cleanRichText } from './rich-text';

/** The columns that a listing's agent and a project's developer fill in alike. */
export function estateContent(
  input: Omit<ProjectInput, 'description'> & { description: string | null },
): Omit<EstateContent, 'highlights'> {
  const { typeId, categoryId } = classificationOf(input);
  return {
    name: input.name,
    searchName: foldForSearch(input.name),
    address: input.address,
    amount: input.amount,
    description: cleanRichText(input.description),
    paymentPlanDetails: cleanRichText(input.paymentPlanDetails),
    ownerShip: input.ownerShip,
    landArea: input.landArea,
    roi: input.roi,
    preHandoverPaymentPCT: input.preHandoverPaymentPCT,
    completePCT: input.completePCT,
    numOfBuildings: input.numOfBuildings,
    numOfFloors: input.numOfFloors,
    numOfElevators: input.numOfElevators,
    numOfParking: input.numOfParking,
    latitude: input.latitude,
    longitude: input.longitude,
    mainImageURL: input.mainImageURL,
    handoverDate: input.handoverDate,
    handoverQta: input.handoverQta,
    saleStartDate: input.saleStartDate,
    areaId: input.area?.id ?? null,
    propertyTypeId: typeId,
    propertyCategoryId: categoryId,
    furnishingStatusId: input.propertyFurnishingStatus?.id ?? null,
    constructionStatusId: input.constructionStatus?.id ?? null,
    amenityIds: JSON.stringify([...new Set(input.amenitiesEntities.map(({ id }) => id))]),
    media: JSON.stringify(input.propertyMedia),
    saleTypeId: input.saleType?.id ?? null,
  };
}
