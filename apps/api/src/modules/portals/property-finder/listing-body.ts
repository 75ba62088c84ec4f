import { completionOf, type Advert } from '../adverts/advert';
import {
  finderAmenities,
  FURNISHINGS,
  isHouse,
  isLand,
  PERIODS,
  PERMIT_EMIRATES,
  typeOn,
} from '../adverts/vocabulary';
import { writable } from '../feeds/write-xml';

const MOST_BEDROOMS = 30;
const MOST_BATHROOMS = 20;

/** The API takes no emoji, symbols or tags. */
const plain = (text: string | null): string | undefined =>
  text === null
    ? undefined
    : writable(text)
        .replace(
          /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\u200D|\uFE0F|<\/?[a-z][^<>]*>/giu,
          '',
        )
        .replaceAll('•', '-')
        .trim();

const known = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null));

const rooms = (count: number | null, zero: string, most: number): string | null =>
  count === null ? null : String(Math.min(count, most) || zero);

export function authorityOf({
  permitNumber,
  permitAuthority,
  emirate,
}: Advert): string | undefined {
  const usual = PERMIT_EMIRATES[emirate ?? '']?.authority;
  if (!usual || !permitNumber || permitAuthority === 'EXEMPT') return undefined;
  return permitAuthority?.toLowerCase() ?? usual;
}

function priceOf({ amount, rentalPeriod, numOfCheques }: Advert): object {
  const type = rentalPeriod ? PERIODS[rentalPeriod] : 'sale';
  // A sale must state a down payment, and no listing here has one.
  const terms = rentalPeriod ? known({ numberOfCheques: numOfCheques }) : { downpayment: 0 };
  return { type, amounts: { [type]: Math.round(amount) }, ...terms };
}

/** All of a request but the ids of its agent and place, which must be looked up. */
export function listingBody(advert: Advert, licence: string | null): object {
  const { propertyCategoryId: category, permitNumber, landArea } = advert;
  const type = typeOn('property-finder-api', category);
  const authority = authorityOf(advert);
  const amenities = finderAmenities(advert.amenities, advert.isCommercial);
  return known({
    reference: advert.reference,
    category: advert.isCommercial ? 'commercial' : 'residential',
    type: advert.rentalPeriod ? type?.replace('-sale-', '-rent-') : type,
    title: { en: plain(advert.name), ar: plain(advert.nameAr) },
    description: { en: plain(advert.description), ar: plain(advert.descriptionAr) },
    price: priceOf(advert),
    ...(isHouse(category) && advert.plotSize
      ? { size: advert.plotSize, builtUpArea: landArea }
      : { size: landArea }),
    furnishingType: FURNISHINGS[advert.furnishingStatusId ?? 0]?.api,
    bedrooms: advert.isCommercial ? null : rooms(advert.numOfBedrooms, 'studio', MOST_BEDROOMS),
    bathrooms: rooms(advert.numOfBathrooms, 'none', MOST_BATHROOMS),
    parkingSlots: advert.numOfParking,
    hasParkingSpace: type === 'co-working-space' ? Boolean(advert.numOfParking) : null,
    amenities: isLand(category) ? null : amenities.flatMap(([, name]) => name ?? []),
    projectStatus: completionOf(advert),
    availableFrom: advert.availableFrom,
    uaeEmirate: PERMIT_EMIRATES[advert.emirate ?? '']?.api ?? 'northern_emirates',
    compliance: authority && {
      type: authority,
      listingAdvertisementNumber:
        authority === 'adrec' && !permitNumber?.includes('#')
          ? `${permitNumber}#${licence}`
          : permitNumber,
      issuingClientLicenseNumber: licence,
    },
    media: {
      images: advert.photos.map((url) => ({ original: { url } })),
      videos: known({ default: advert.videoUrl, view360: advert.tourUrl }),
    },
  });
}
