import { foldForSearch } from '@agent-panel/domain/core';
import { homeValues, type MediaItem } from '@agent-panel/validation/listings';
import {
  amenitiesText,
  amenityIdsOf,
  BLANK_LISTING,
  galleryLinks,
  galleryText,
  htmlToText,
  isVideoLink,
  MAIDS_ROOM_ID,
  textToHtml,
  type ListingValues,
} from '@agent-panel/validation/import';
import type { Selectable } from 'kysely';
import { flag } from '../../platform/database/tables';
import { advertColumns, searchHomeOf, type ContentColumns, type ListingsTable } from '../listings';

const VALUE_NAMES = Object.keys(BLANK_LISTING) as (keyof ListingValues)[];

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
    gallery: row.media && galleryText((JSON.parse(row.media) as MediaItem[]).map(({ url }) => url)),
    amenities: row.amenityIds && amenitiesText(JSON.parse(row.amenityIds) as number[]),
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

/** An item that the listing already has keeps its caption. Without a main image, the first picture is the cover. */
export function toMedia({ gallery, mainImageURL }: ListingValues, saved: MediaItem[] = []): string {
  const items = galleryLinks(gallery).map(
    (url): MediaItem =>
      saved.find((item) => galleryText([item.url]) === url) ?? {
        url,
        isFeatured: false,
        description: null,
        type: isVideoLink(url) ? 'video' : 'image',
      },
  );
  const hasCover = mainImageURL !== null || items.some(({ isFeatured }) => isFeatured);
  const cover = hasCover ? undefined : items.find(({ type }) => type === 'image');
  return JSON.stringify(
    items.map((item) => (item === cover ? { ...item, isFeatured: true } : item)),
  );
}

export function toContent(values: ListingValues): ContentColumns {
  const { name, address, amount } = values;
  if (name === null || address === null || amount === null)
    throw new Error('A row with faults cannot be stored');
  return {
    name,
    searchName: foldForSearch(name),
    address,
    searchAddress: foldForSearch(address),
    searchHome: searchHomeOf(values),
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
    amenityIds: JSON.stringify([
      ...new Set([
        ...amenityIdsOf(values.amenities),
        ...(values.hasMaidsRoom ? [MAIDS_ROOM_ID] : []),
      ]),
    ]),
    highlights: '[]',
    media: toMedia(values),
    paymentPlans: '[]',
  };
}
