import { isPriceOnRequest, isRental } from '@agent-panel/domain/listings';
import type { Listing } from '@agent-panel/validation/listings';

/** UN/CEFACT codes, which schema.org uses for units. */
const PERIOD_CODES = { year: 'ANN', month: 'MON', week: 'WEE', day: 'DAY' };
const SQUARE_FEET = 'FTK';

const KINDS: Record<string, string> = {
  Apartment: 'Apartment',
  Penthouse: 'Apartment',
  Villa: 'House',
  Townhouse: 'House',
  Bungalow: 'House',
};

function offerOf({ amount, saleType, rentalPeriod, isSold }: Listing): object {
  const isRent = isRental(saleType?.id);
  const price = { price: amount, priceCurrency: 'AED' };
  const unitCode = PERIOD_CODES[rentalPeriod ?? 'year'];
  return {
    '@type': 'Offer',
    availability: `https://schema.org/${isSold ? 'SoldOut' : 'InStock'}`,
    businessFunction: saleType
      ? `http://purl.org/goodrelations/v1#${isRent ? 'LeaseOut' : 'Sell'}`
      : undefined,
    ...(!isPriceOnRequest(amount) && {
      ...price,
      priceSpecification: isRent
        ? { '@type': 'UnitPriceSpecification', ...price, unitCode }
        : undefined,
    }),
  };
}

/** A listing in schema.org's terms. What nobody said is left out. */
export function listingData(
  listing: Listing,
  page: { url: string; name: string; description: string; image: string[] },
): object {
  const { latitude, longitude, landArea } = listing;
  return {
    '@type': 'RealEstateListing',
    ...page,
    offers: offerOf(listing),
    mainEntity: {
      '@type': KINDS[listing.propertyCategory?.name ?? ''] ?? 'Accommodation',
      numberOfBedrooms: listing.numOfBedrooms ?? undefined,
      numberOfBathroomsTotal: listing.numOfBathrooms ?? undefined,
      floorSize: landArea
        ? { '@type': 'QuantitativeValue', value: landArea, unitCode: SQUARE_FEET }
        : undefined,
      address: {
        '@type': 'PostalAddress',
        streetAddress: listing.address,
        addressLocality: listing.area?.name,
        addressCountry: 'AE',
      },
      geo: latitude === null ? undefined : { '@type': 'GeoCoordinates', latitude, longitude },
    },
  };
}
