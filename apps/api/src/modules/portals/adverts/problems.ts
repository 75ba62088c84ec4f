import type { Message } from '@agent-panel/domain/core';
import {
  isRental,
  LISTING_STATUS,
  permitProblem,
  PRICE_ON_REQUEST,
} from '@agent-panel/domain/listings';
import type { Advert } from './advert';
import type { AdvertisedListing as Listing } from './advertised-listings';
import { isHouse, isLand, typeOn, type Route } from './vocabulary';

export interface Problem {
  message: Message;
  /** The field of the listing's form that mends it. */
  field: string | null;
  /** What it is counted under, where its message names a listing's own values. */
  cause?: Message;
}

export const problem = (message: Message, field: string | null = null): Problem => ({
  message,
  field,
});

export const causeOf = ({ cause, message }: Problem): string => JSON.stringify(cause ?? message);

/** In place of a field: someone must pick the place from the portal's own. */
export const PLACE = 'place';

export const REFERENCE_TAKEN = problem(
  "Another of the firm's listings is out with this reference.",
  'reference',
);

/** It keeps a listing from the API. A feed goes out without the address. */
export const NO_BUSINESS_EMAIL = problem(
  'Its agent has no business email in their profile, and a portal knows an agent by that.',
);

function whyNotLive(listing: Listing, lacksPermit: boolean): Problem | false {
  if (listing.statusId !== LISTING_STATUS.public) return problem('It is not approved yet.');
  if (listing.isSold || !listing.isActive) return problem('It is no longer on offer.');
  if (permitProblem(listing, new Date()) === 'expired')
    return problem('Its permit has expired.', 'permitExpiry');
  if (!listing.isHeldForPermit) return problem('Its agent is deactivated.');
  return !lacksPermit && problem('It needs a permit number.', 'permitNumber');
}

function offPlanProblems({ isPrimary, dldWaiver, originalPrice, amountPaid }: Advert): Problem[] {
  if (isPrimary === null)
    return [problem('Off-plan, it must say whether it is new or a resale.', 'offPlanSale')];
  return [
    isPrimary &&
      dldWaiver === null &&
      problem('It needs its DLD fee waiver, which can be 0.', 'dldWaiver'),
    !isPrimary &&
      originalPrice === null &&
      problem('It needs its original price.', 'originalPrice'),
    !isPrimary &&
      amountPaid === null &&
      problem('It needs the amount that has been paid.', 'amountPaid'),
  ].filter((found) => found !== false);
}

/** What keeps an advert from being sent to Property Finder's API. One that is out, and paid for, stays as it was. */
export const unsendable = (advert: Advert): Problem[] =>
  [
    advert.isOffPlan === true &&
      !advert.rentalPeriod &&
      advert.downPayment === null &&
      problem('Off-plan, it needs its down payment.', 'downPayment'),
    isHouse(advert.propertyCategoryId) &&
      !advert.plotSize &&
      problem('It needs its plot size.', 'plotSize'),
  ].filter((found) => found !== false);

/** What keeps a listing off a portal. */
export function problemsOn(route: Route, listing: Listing, advert: Advert): Problem[] {
  const isFinder = route !== 'bayut';
  const isApi = route === 'property-finder-api';
  const lacksPermit = advert.needsPermit && !advert.permitNumber;
  const needsBathrooms = isApi && !isLand(advert.propertyCategoryId);
  return [
    !listing.isLive && whyNotLive(listing, lacksPermit),
    lacksPermit &&
      (advert.permitAuthority === 'EXEMPT'
        ? problem('It needs a permit: only DIFC and JAFZA are exempt.', 'permitAuthority')
        : problem('It needs a permit number.', 'permitNumber')),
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
    ...(!isFinder && advert.isOffPlan && !isRental(listing.saleTypeId)
      ? offPlanProblems(advert)
      : []),
  ].filter((found) => found !== false);
}
