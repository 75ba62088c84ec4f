import type { XmlElement } from '@rgrove/parse-xml';
import { amenitiesText, amenityIdsOf, galleryText } from '../read-lists';
import {
  offering,
  plainNumber,
  position,
  proseAt,
  textAt,
  textsAt,
  unlessZeros,
  type Dialect,
  type FeedCells,
} from './dialect';

const TYPES: Record<string, string> = {
  AP: 'Apartment',
  VH: 'Villa',
  TH: 'Townhouse',
  PH: 'Penthouse',
  DX: 'Duplex',
  HA: 'Hotel Apartment',
  BW: 'Bungalow',
  CD: 'Compound',
  FF: 'Full Floor',
  HF: 'Half Floor',
  WB: 'Whole Building',
  BU: 'Bulk Units',
  LP: 'Plot',
  OF: 'Office',
  RE: 'Shop',
  SH: 'Shop',
  SR: 'Showroom',
  WH: 'Warehouse',
  FA: 'Factory',
  LC: 'Labour Camp',
  SA: 'Staff Accommodation',
  BC: 'Business Centre',
  CW: 'Co-working Space',
  FM: 'Farm',
  RT: 'Restaurant',
  ST: 'Storage',
};

const PERIODS = ['yearly', 'monthly', 'weekly', 'daily'];

function readPrice(item: XmlElement): FeedCells {
  const nested = PERIODS.find((period) => unlessZeros(textAt(item, `price/${period}`)));
  const given = textAt(item, 'rental_period');
  return {
    amount: plainNumber(textAt(item, nested ? `price/${nested}` : 'price')),
    hidePrice: textAt(item, 'price_on_application'),
    rentalPeriod: nested ?? PERIODS.find(([first]) => first === given.toLowerCase()) ?? given,
  };
}

function readCompletion(item: XmlElement): FeedCells {
  const status = textAt(item, 'completion_status');
  return {
    constructionStatusId: status.replace(/[_ ]primary$/i, ''),
    offeringTypeId: /primary$/i.test(status) ? 'Initial Sale' : '',
  };
}

/** The portal has codes that we have no amenity for, and some CRMs put a name after each. */
function readAmenities(item: XmlElement): string {
  const codes = ['private_amenities', 'commercial_amenities', 'amenities']
    .flatMap((path) => textAt(item, path).split(','))
    .map((code) => code.replace(/^\s*([a-z]{2})\s*-.*/is, '$1'));
  return amenitiesText(amenityIdsOf(codes.join())) ?? '';
}

export const propertyFinder: Dialect = {
  name: 'Property Finder',
  root: 'list',
  item: 'property',
  read(item) {
    const text = (...paths: string[]): string => textAt(item, ...paths);
    const type = text('property_type');
    return {
      reference: text('reference_number'),
      permitNumber: unlessZeros(text('permit_number')) || unlessZeros(text('dtcm_permit')),
      ...offering(text('offering_type'), TYPES[type.toUpperCase()] ?? type),
      ...readPrice(item),
      numOfCheques: unlessZeros(text('cheques')),
      downPayment: plainNumber(unlessZeros(text('down_payment'))),
      city: text('city'),
      areaId: text('community'),
      subCommunity: text('sub_community'),
      tower: text('property_name'),
      name: text('title_en'),
      nameAr: text('title_ar'),
      description: proseAt(item, 'description_en'),
      descriptionAr: proseAt(item, 'description_ar'),
      landArea: plainNumber(text('size')),
      plotSize: plainNumber(unlessZeros(text('plot_size'))),
      numOfBedrooms: text('bedroom'),
      numOfBathrooms: text('bathroom'),
      numOfParking: text('parking'),
      amenities: readAmenities(item),
      propertyFurnishingStatusId: text('furnished'),
      ...readCompletion(item),
      gallery: galleryText(textsAt(item, 'photo/url')) ?? '',
      floorPlanImageURL: text('floor_plan/url', 'floor_plan'),
      ...position(...text('geopoints').split(/\s*,\s*/, 2)),
      availableFrom: unlessZeros(text('availability_date')),
      videoUrl: text('video_tour_url'),
      tourUrl: text('view360'),
      agentEmail: text('agent/email'),
    };
  },
};
