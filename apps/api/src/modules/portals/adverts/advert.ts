import { categoriesOf, coverOf, findReference, PROPERTY_TYPE } from '@agent-panel/domain/core';
import {
  isFirstSale,
  isOffPlan,
  isRental,
  needsPermit,
  termsThatApply,
  type RentalPeriod,
} from '@agent-panel/domain/listings';
import { htmlToText } from '@agent-panel/validation/import';
import type { MediaItem, PaymentPlan } from '@agent-panel/validation/listings';
import type { StoredListing } from '../../listings';
import type { AdvertisedListing } from './advertised-listings';
import { areaOf, placeOf, type Place } from './advertised-place';

/** With the fields that `Advert` adds, this is all that can reach a portal. */
// prettier-ignore
const AS_STORED = [
  'agentId', 'reference', 'name', 'nameAr', 'descriptionAr', 'amount', 'landArea', 'plotSize',
  'propertyCategoryId', 'furnishingStatusId', 'numOfBedrooms', 'numOfBathrooms', 'numOfParking',
  'numOfCheques', 'permitNumber', 'permitAuthority', 'tower', 'latitude', 'longitude',
  'availableFrom', 'floorPlanImageURL', 'videoUrl', 'tourUrl', 'permitExpiry', 'dldWaiver',
  'originalPrice', 'amountPaid',
] as const;

type AsStored = Pick<StoredListing, (typeof AS_STORED)[number]>;

/** A listing as it is advertised, in no portal's words. */
export interface Advert extends AsStored, Place {
  description: string | null;
  /** Null for a sale. A rental without one is held back. */
  rentalPeriod: RentalPeriod | null;
  isCommercial: boolean;
  needsPermit: boolean;
  downPayment: number | null;
  isOffPlan: boolean | null;
  /** Whether the developer sells it, or an owner. */
  isPrimary: boolean | null;
  amenities: string[];
  /** The cover comes first. */
  photos: string[];
}

const COMMERCIAL = new Set(categoriesOf(PROPERTY_TYPE.commercial).map(({ id }) => id));

function photosOf({ mainImageURL, media }: StoredListing): string[] {
  const propertyMedia = (JSON.parse(media) as MediaItem[]).filter(({ type }) => type === 'image');
  const all = [coverOf({ mainImageURL, propertyMedia }), ...propertyMedia.map(({ url }) => url)];
  return [...new Set(all)].filter((url) => url !== undefined);
}

/** As stated, or else the first step of its payment plan. */
function downPaymentOf({ downPayment, paymentPlans, amount }: StoredListing): number | null {
  const first = (JSON.parse(paymentPlans) as PaymentPlan[])[0]?.paymentMilestones[0];
  return downPayment ?? (first ? (amount * first.pct) / 100 : null);
}

export function advertOf(listing: AdvertisedListing): Advert {
  const terms = termsThatApply(listing);
  const place = placeOf(listing);
  const isSale = !isRental(listing.saleTypeId);
  const amenityIds = JSON.parse(listing.amenityIds) as number[];
  return Object.assign(
    Object.fromEntries(AS_STORED.map((name) => [name, listing[name]])) as AsStored,
    place,
    {
      description: htmlToText(listing.description),
      rentalPeriod: isRental(listing.saleTypeId) ? listing.rentalPeriod : null,
      isCommercial: COMMERCIAL.has(listing.propertyCategoryId ?? 0),
      needsPermit: needsPermit(
        { emirate: place.emirate ?? undefined, id: areaOf(listing)?.id },
        `${listing.searchAddress} ${listing.searchHome}`,
      ),
      downPayment: isSale ? downPaymentOf(listing) : null,
      isOffPlan: isOffPlan(terms),
      isPrimary: isSale ? isFirstSale(terms) : null,
      amenities: amenityIds.flatMap((id) => findReference('amenities', id)?.name ?? []),
      photos: photosOf(listing),
    },
  );
}

/** In Property Finder's words, which its feed and its API share. */
export function completionOf(advert: Advert): string | undefined {
  if (advert.isOffPlan === null) return undefined;
  return (advert.isOffPlan ? 'off_plan' : 'completed') + (advert.isPrimary ? '_primary' : '');
}
