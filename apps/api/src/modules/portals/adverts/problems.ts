import type { Message } from '@agent-panel/domain/core';
import {
  isRental,
  LISTING_STATUS,
  permitProblem,
  PRICE_ON_REQUEST,
} from '@agent-panel/domain/listings';
import type { Flag } from '../../../platform/database/tables';
import type { StoredListing } from '../../listings';
import type { Advert } from './advert';
import { isLand, PERMIT_EMIRATES, typeOn, type Route } from './vocabulary';

export interface Problem {
  message: Message;
  /** The field of the listing's form that mends it. */
  field: string | null;
}

export const problem = (message: Message, field: string | null = null): Problem => ({
  message,
  field,
});

/** It keeps a listing from the API. A feed goes out without the address. */
export const NO_BUSINESS_EMAIL = problem(
  'Its agent has no business email in their profile, and a portal knows an agent by that.',
);

type Listing = StoredListing & { isLive: Flag };

function whyNotLive(listing: Listing): Problem {
  if (listing.statusId !== LISTING_STATUS.public) return problem('It is not approved yet.');
  if (listing.isSold || !listing.isActive) return problem('It is no longer on offer.');
  return permitProblem(listing, new Date()) === 'expired'
    ? problem('Its permit has expired.', 'permitExpiry')
    : problem('Its agent is deactivated.');
}

/** What keeps a listing off a portal. */
export function problemsOn(route: Route, listing: Listing, advert: Advert): Problem[] {
  const isFinder = route !== 'bayut';
  const isApi = route === 'property-finder-api';
  const needsPermit =
    (advert.emirate ?? '') in PERMIT_EMIRATES && advert.permitAuthority !== 'EXEMPT';
  const needsBathrooms = isApi && !isLand(advert.propertyCategoryId);
  return [
    !listing.isLive && whyNotLive(listing),
    needsPermit && !advert.permitNumber && problem('It needs a permit number.', 'permitNumber'),
    !advert.community && problem('It needs a community.', 'area'),
    listing.saleTypeId === null &&
      problem('It must say whether it is for sale or rent.', 'saleType'),
    isRental(listing.saleTypeId) &&
      !advert.rentalPeriod &&
      problem('It needs a rental period.', 'rentalPeriod'),
    !typeOn(route, advert.propertyCategoryId) &&
      problem('It needs a category that the portal has.', 'propertyCategory'),
    route !== 'property-finder' &&
      advert.amount === PRICE_ON_REQUEST &&
      problem('It needs a price.', 'amount'),
    !advert.landArea && problem('It needs a size.', 'landArea'),
    isFinder && !advert.description && problem('It needs a description.', 'description'),
    isFinder && advert.photos.length === 0 && problem('It needs a photo.', 'mainImageURL'),
    isApi &&
      !advert.furnishingStatusId &&
      problem('It must say how it is furnished.', 'propertyFurnishingStatus'),
    needsBathrooms &&
      advert.numOfBathrooms === null &&
      problem('It needs its number of bathrooms.', 'numOfBathrooms'),
  ].filter((found) => found !== false);
}
