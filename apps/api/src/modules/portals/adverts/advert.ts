import {
  categoriesOf,
  coverOf,
  findArea,
  findReference,
  PROPERTY_TYPE,
  readAddress,
} from '@agent-panel/domain/core';
import { isRental, termsThatApply, type RentalPeriod } from '@agent-panel/domain/listings';
import { htmlToText } from '@agent-panel/validation/import';
import type { MediaItem } from '@agent-panel/validation/listings';
import type { StoredListing } from '../../listings';
import { COMMUNITY_NAMES } from './vocabulary';

/** With the fields that `Advert` adds, this is all that can reach a portal. */
// prettier-ignore
const AS_STORED = [
  'agentId', 'reference', 'name', 'nameAr', 'descriptionAr', 'amount', 'landArea', 'plotSize',
  'propertyCategoryId', 'furnishingStatusId', 'numOfBedrooms', 'numOfBathrooms', 'numOfParking',
  'numOfCheques', 'permitNumber', 'permitAuthority', 'subCommunity', 'tower', 'latitude', 'longitude',
  'availableFrom', 'floorPlanImageURL', 'videoUrl', 'tourUrl',
] as const;

type AsStored = Pick<StoredListing, (typeof AS_STORED)[number]>;

/** A listing as it is advertised, in no portal's words. */
export interface Advert extends AsStored {
  description: string | null;
  /** Null for a sale. A rental without one is held back. */
  rentalPeriod: RentalPeriod | null;
  isCommercial: boolean;
  emirate: string | null;
  community: string | null;
  isOffPlan: boolean | null;
  /** Whether the developer sells it, or an owner. */
  isPrimary: boolean | null;
  amenities: string[];
  /** The cover comes first. */
  photos: string[];
}

const COMPLETED = 3;
const OFFERING = { initial: 1, resale: 2, offPlan: 3, ready: 4 };
const COMMERCIAL = new Set(categoriesOf(PROPERTY_TYPE.commercial).map(({ id }) => id));

/** True or false for one of these two values, and unknown for any other. */
const either = (value: number | null, yes: number, no: number): boolean | null =>
  value === yes || value === no ? value === yes : null;

function photosOf({ mainImageURL, media }: StoredListing): string[] {
  const propertyMedia = (JSON.parse(media) as MediaItem[]).filter(({ type }) => type === 'image');
  const all = [coverOf({ mainImageURL, propertyMedia }), ...propertyMedia.map(({ url }) => url)];
  return [...new Set(all)].filter((url) => url !== undefined);
}

export function advertOf(listing: StoredListing): Advert {
  const { constructionStatusId: stage, offeringTypeId: offering } = termsThatApply(listing);
  const area = findArea(listing.areaId) ?? readAddress(listing.address).area;
  const amenityIds = JSON.parse(listing.amenityIds) as number[];
  return Object.assign(
    Object.fromEntries(AS_STORED.map((name) => [name, listing[name]])) as AsStored,
    {
      description: htmlToText(listing.description),
      rentalPeriod: isRental(listing.saleTypeId) ? listing.rentalPeriod : null,
      isCommercial: COMMERCIAL.has(listing.propertyCategoryId ?? 0),
      emirate: area?.emirate ?? null,
      community: area ? (COMMUNITY_NAMES[area.name] ?? area.name) : null,
      isOffPlan:
        stage === null ? either(offering, OFFERING.offPlan, OFFERING.ready) : stage !== COMPLETED,
      isPrimary: either(offering, OFFERING.initial, OFFERING.resale),
      amenities: amenityIds.flatMap((id) => findReference('amenities', id)?.name ?? []),
      photos: photosOf(listing),
    },
  );
}

/** In Property Finder's words, which its feed and its API share. */
export function completionOf({ isOffPlan, isPrimary }: Advert): string | undefined {
  if (isOffPlan === null) return undefined;
  return (isOffPlan ? 'off_plan' : 'completed') + (isPrimary ? '_primary' : '');
}
