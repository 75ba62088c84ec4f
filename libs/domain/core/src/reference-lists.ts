import { AREAS } from './areas';
import { findArea } from './known-areas';

export interface ReferenceItem {
  id: number;
  name: string;
}

/** Ids are positions, and listings store them: add at the end, never reorder or remove. */
const numbered = (names: string[]): ReferenceItem[] =>
  names.map((name, index) => ({ id: index + 1, name }));

export const PROPERTY_TYPE = { commercial: 1, residential: 2 } as const;

const CATEGORIES: [name: string, typeId: number][] = [
  ['Apartment', PROPERTY_TYPE.residential],
  ['Villa', PROPERTY_TYPE.residential],
  ['Townhouse', PROPERTY_TYPE.residential],
  ['Penthouse', PROPERTY_TYPE.residential],
  ['Duplex', PROPERTY_TYPE.residential],
  ['Hotel Apartment', PROPERTY_TYPE.residential],
  ['Residential Plot', PROPERTY_TYPE.residential],
  ['Office', PROPERTY_TYPE.commercial],
  ['Shop', PROPERTY_TYPE.commercial],
  ['Showroom', PROPERTY_TYPE.commercial],
  ['Warehouse', PROPERTY_TYPE.commercial],
  ['Whole Building', PROPERTY_TYPE.commercial],
  ['Commercial Plot', PROPERTY_TYPE.commercial],
  ['Bungalow', PROPERTY_TYPE.residential],
  ['Compound', PROPERTY_TYPE.residential],
  ['Loft', PROPERTY_TYPE.residential],
  ['Residential Floor', PROPERTY_TYPE.residential],
  ['Residential Building', PROPERTY_TYPE.residential],
  ['Bulk Units', PROPERTY_TYPE.residential],
  ['Full Floor', PROPERTY_TYPE.commercial],
  ['Half Floor', PROPERTY_TYPE.commercial],
  ['Factory', PROPERTY_TYPE.commercial],
  ['Labour Camp', PROPERTY_TYPE.commercial],
  ['Staff Accommodation', PROPERTY_TYPE.commercial],
  ['Business Centre', PROPERTY_TYPE.commercial],
  ['Co-working Space', PROPERTY_TYPE.commercial],
  ['Farm', PROPERTY_TYPE.commercial],
  ['Restaurant', PROPERTY_TYPE.commercial],
  ['Storage', PROPERTY_TYPE.commercial],
  ['Other Commercial', PROPERTY_TYPE.commercial],
  ['Commercial Villa', PROPERTY_TYPE.commercial],
  ['Residential Half Floor', PROPERTY_TYPE.residential],
];

/** Both the database's rows and the lists that a form falls back on come from here. */
export const REFERENCE_LISTS = {
  areas: AREAS,
  amenities: numbered([
    'Swimming Pool',
    'Gym & Fitness Center',
    'Parking',
    'Garden & Landscaped Areas',
    "Children's Play Area",
    'Balcony',
    'Central A/C',
    '24-Hour Security',
    'Concierge',
    "Maid's Room",
    'Built-in Wardrobes',
    'Beach Access',
    'Barbecue Area',
    'Pets Allowed',
    'EV Charging',
    'Prayer Room',
    'Kitchen Appliances',
    'Landmark View',
    'Water View',
    "Children's Pool",
    'Covered Parking',
    'Lobby',
    'Maid Service',
    'Private Garden',
    'Private Pool',
    'Private Gym',
    'Jacuzzi',
    'Spa',
    'Sauna',
    'Study',
    'Walk-in Closet',
    'Terrace',
    'Vastu Compliant',
    'Networked',
    'Conference Room',
    'Dining in Building',
    'Mezzanine',
    'Pantry',
  ]),
  constructionStatuses: numbered([
    'Planned',
    'Under Construction',
    'Completed',
    'Delayed',
    'On Hold',
    'Cancelled',
    'Newly Launched',
  ]),
  furnishingStatuses: numbered(['Unfurnished', 'Furnished', 'Semi-Furnished']),
  highlightTypes: numbered([
    'School',
    'Hospital',
    'Metro Station',
    'Mall',
    'Park',
    'Beach',
    'Mosque',
    'Supermarket',
    'Airport',
    'Landmark',
  ]),
  offeringTypes: numbered([
    'Initial Sale',
    'Resale',
    'Off-Plan',
    'Ready to Move',
    'Bulk Sale',
    'Rent-to-Own',
  ]),
  saleTypes: numbered(['Sale', 'Rent', 'Lease']),
  propertyTypes: numbered(['Commercial', 'Residential']),
  propertyCategories: numbered(CATEGORIES.map(([name]) => name)),
} satisfies Record<string, ReferenceItem[]>;

export type ReferenceListName = keyof typeof REFERENCE_LISTS;

export function findReference(
  list: ReferenceListName,
  id: number | null | undefined,
): ReferenceItem | null {
  if (id == null) return null;
  const item = list === 'areas' ? findArea(id) : REFERENCE_LISTS[list][id - 1];
  return item ? { id: item.id, name: item.name } : null;
}

export function categoriesOf(typeId: number): ReferenceItem[] {
  return REFERENCE_LISTS.propertyCategories.filter(({ id }) => CATEGORIES[id - 1]?.[1] === typeId);
}

export const PRE_HANDOVER_PERCENTAGES = [20, 40, 50, 75, 100];

/** The original panel's defaults. Only the sale type, type and category are applied: the others would state a fact. */
export const LISTING_DEFAULTS = {
  areaId: 1,
  constructionStatusId: 1,
  furnishingStatusId: 1,
  offeringTypeId: 1,
  saleTypeId: 1,
  propertyTypeId: PROPERTY_TYPE.residential,
  propertyCategoryId: 1,
  preHandoverPaymentPCT: 40,
} as const;
