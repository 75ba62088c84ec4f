import { completionOf, type Advert } from '../adverts/advert';
import {
  finderAmenities,
  FURNISHINGS,
  isHouse,
  isLand,
  PERIODS,
  typeOn,
} from '../adverts/vocabulary';
import { writable } from '../feeds/write-xml';

const MOST_BEDROOMS = 30;
const MOST_BATHROOMS = 20;

const EMIRATES: Record<string, string> = { Dubai: 'dubai', 'Abu Dhabi': 'abu_dhabi' };

const IN_ASCII: [RegExp, string][] = [
  [/[‘’‚′´]/g, "'"],
  [/[“”„″«»]/g, '"'],
  [/[\p{Pd}−•·▪●◦‣]/gu, '-'],
  [/×/g, 'x'],
  [/€/g, 'EUR '],
  [/£/g, 'GBP '],
];

/** The API takes no tags, and no symbol outside ASCII. Letters of any script stay, with Arabic's own punctuation. */
export const plain = (text: string | null): string | undefined =>
  text === null
    ? undefined
    : IN_ASCII.reduce((done, [symbols, ascii]) => done.replace(symbols, ascii), writable(text))
        .replace(/<\/?[a-z][^<>]*>|\p{So}|\p{Variation_Selector}|\p{Me}/giu, '')
        .normalize('NFKC')
        .replace(/\u2044/g, '/')
        .replace(/[^\p{ASCII}\p{L}\p{M}\p{Nd}،؛؟]/gu, '')
        .replace(/ {2,}/g, ' ')
        .trim();

const known = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null));

const rooms = (count: number | null, zero: string, most: number): string | null =>
  count === null ? null : String(Math.min(count, most) || zero);

function priceOf({ amount, rentalPeriod, numOfCheques, downPayment }: Advert): object {
  const type = rentalPeriod ? PERIODS[rentalPeriod] : 'sale';
  // A sale must state a down payment. A finished home that asks for none has 0.
  const terms = rentalPeriod
    ? known({ numberOfCheques: numOfCheques })
    : { downpayment: Math.round(downPayment ?? 0) };
  return { type, amounts: { [type]: Math.round(amount) }, ...terms };
}

/** `size` is the plot's for land and for a house, whose own is `builtUpArea`. */
function sizesOf({ propertyCategoryId: category, plotSize, landArea }: Advert): object {
  if (isHouse(category)) return { size: plotSize, builtUpArea: Math.round(landArea ?? 0) };
  return { size: isLand(category) ? (plotSize ?? landArea) : landArea };
}

/** All of a request but the ids of its agent and place, which must be looked up. */
export function listingBody(advert: Advert, compliance?: object): object {
  const { propertyCategoryId: category } = advert;
  const type = typeOn('property-finder-api', category);
  const amenities = finderAmenities(advert.amenities, advert.isCommercial);
  return known({
    reference: advert.reference,
    category: advert.isCommercial ? 'commercial' : 'residential',
    type: advert.rentalPeriod ? type?.replace('-sale-', '-rent-') : type,
    title: { en: plain(advert.name), ar: plain(advert.nameAr) },
    description: { en: plain(advert.description), ar: plain(advert.descriptionAr) },
    price: priceOf(advert),
    ...sizesOf(advert),
    furnishingType: FURNISHINGS[advert.furnishingStatusId ?? 0]?.api,
    bedrooms: advert.isCommercial ? null : rooms(advert.numOfBedrooms, 'studio', MOST_BEDROOMS),
    bathrooms: rooms(advert.numOfBathrooms, 'none', MOST_BATHROOMS),
    parkingSlots: advert.numOfParking,
    hasParkingSpace: type === 'co-working-space' ? Boolean(advert.numOfParking) : null,
    amenities: isLand(category) ? null : amenities.flatMap(([, name]) => name ?? []),
    projectStatus: completionOf(advert),
    availableFrom: advert.availableFrom,
    uaeEmirate: EMIRATES[advert.emirate ?? ''] ?? 'northern_emirates',
    compliance,
    media: {
      // It fetches over https alone, and says which photos it could not get.
      images: advert.photos.map((url) => ({ original: { url: url.replace(/^http:/, 'https:') } })),
      videos: known({ default: advert.videoUrl, view360: advert.tourUrl }),
    },
  });
}
