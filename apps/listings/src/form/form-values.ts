import { LISTING_DEFAULTS } from '@agent-panel/domain';
import type { Highlight, Listing, ListingInput, MediaItem } from '@agent-panel/validation';
import dayjs from 'dayjs';

/** The request's own shape, so that a refusal's path is the name of its field. */
export type FormValues = Partial<
  Omit<ListingInput, 'amenitiesEntities' | 'propertyMedia' | 'locationHighlights'>
> & {
  amenitiesEntities: { id: number }[];
  propertyMedia: MediaItem[];
  locationHighlights: Highlight[];
};

export function blankValues(): FormValues {
  return {
    addedOnDate: dayjs().format('YYYY-MM-DD'),
    preHandoverPaymentPCT: LISTING_DEFAULTS.preHandoverPaymentPCT,
    propertyType: { id: LISTING_DEFAULTS.propertyTypeId },
    propertyCategory: { id: LISTING_DEFAULTS.propertyCategoryId },
    offeringType: { id: LISTING_DEFAULTS.offeringTypeId },
    saleType: { id: LISTING_DEFAULTS.saleTypeId },
    propertyFurnishingStatus: { id: LISTING_DEFAULTS.furnishingStatusId },
    constructionStatus: { id: LISTING_DEFAULTS.constructionStatusId },
    amenitiesEntities: [],
    propertyMedia: [],
    paymentPlans: [],
    locationHighlights: [],
  };
}

export function valuesOf(listing: Listing): FormValues {
  return { ...listing, description: listing.description ?? '' };
}
