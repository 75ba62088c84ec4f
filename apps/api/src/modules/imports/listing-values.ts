import { foldForSearch, REFERENCE_LISTS } from '@agent-panel/domain/core';
import { homeValues } from '@agent-panel/validation/listings';
import {
  BLANK_LISTING,
  htmlToText,
  textToHtml,
  type ListingValues,
} from '@agent-panel/validation/import';
import type { Selectable } from 'kysely';
import { flag } from '../../platform/database/tables';
import { advertColumns, type ContentColumns, type ListingsTable } from '../listings';

const VALUE_NAMES = Object.keys(BLANK_LISTING) as (keyof ListingValues)[];
const MAIDS_ROOM = JSON.stringify(
  REFERENCE_LISTS.amenities.filter(({ name }) => name === "Maid's Room").map(({ id }) => id),
);

/** Copies to `values` those of the given columns that the template has, in its terms. */
function fill<Values extends Partial<ListingValues>>(
  values: Values,
  row: Partial<Selectable<ListingsTable>>,
): Values {
  const text = (html?: string | null) => (html === undefined ? undefined : htmlToText(html));
  const converted: Record<string, unknown> = {
    description: text(row.description),
    paymentPlanDetails: text(row.paymentPlanDetails),
    isActive: row.isActive === undefined ? undefined : row.isActive === 1,
    isSold: row.isSold === undefined ? undefined : row.isSold === 1,
    propertyFurnishingStatusId: row.furnishingStatusId,
    projectIdOfThis: row.projectId,
  };
  for (const name of VALUE_NAMES) {
    const value = (name in converted ? converted : (row as Record<string, unknown>))[name];
    if (value !== undefined) (values as Record<string, unknown>)[name] = value;
  }
  return values;
}

export const toValues = (row: Partial<Selectable<ListingsTable>>): Partial<ListingValues> =>
  fill({}, row);

export const listingValues = (row: Selectable<ListingsTable>): ListingValues =>
  fill({ ...BLANK_LISTING }, row);

export function toContent(values: ListingValues): ContentColumns {
  const { name, address, amount } = values;
  if (name === null || address === null || amount === null)
    throw new Error('A row with faults cannot be stored');
  return {
    name,
    searchName: foldForSearch(name),
    address,
    searchAddress: foldForSearch(address),
    amount,
    description: textToHtml(values.description),
    paymentPlanDetails: textToHtml(values.paymentPlanDetails),
    ...advertColumns(values, values.saleTypeId),
    // The reader has settled the flags, and knows of a listing that is both withdrawn and sold.
    isSold: flag(values.isSold === true),
    furnishingStatusId: values.propertyFurnishingStatusId,
    ...homeValues(values),
    landArea: values.landArea,
    handoverDate: values.handoverDate,
    saleStartDate: values.saleStartDate,
    handoverQta: values.handoverQta,
    numOfBuildings: values.numOfBuildings,
    numOfFloors: values.numOfFloors,
    numOfParking: values.numOfParking,
    preHandoverPaymentPCT: values.preHandoverPaymentPCT,
    completePCT: values.completePCT,
    roi: values.roi,
    latitude: values.latitude,
    longitude: values.longitude,
    mainImageURL: values.mainImageURL,
    ownerShip: values.ownerShip,
    saleTypeId: values.saleTypeId,
    propertyTypeId: values.propertyTypeId,
    propertyCategoryId: values.propertyCategoryId,
    constructionStatusId: values.constructionStatusId,
    areaId: values.areaId,
    offeringTypeId: values.offeringTypeId,
    numOfElevators: null,
    amenityIds: values.hasMaidsRoom ? MAIDS_ROOM : '[]',
    highlights: '[]',
    media: '[]',
    paymentPlans: '[]',
  };
}
