import { findReference } from '@agent-panel/domain/core';
import type { RentalPeriod } from '@agent-panel/domain/listings';

/** Null where that portal has no such thing. */
type Names = [bayut: string | null, finderXml: string | null, finderApi: string | null];

// prettier-ignore
const TYPES: Record<string, Names> = {
  Apartment: ['Apartment', 'AP', 'apartment'],
  Villa: ['Villa', 'VH', 'villa'],
  Townhouse: ['Townhouse', 'TH', 'townhouse'],
  Penthouse: ['Pent House', 'PH', 'penthouse'],
  Duplex: ['Duplex', 'DX', 'duplex'],
  'Hotel Apartment': ['Hotel Apartment', 'HA', 'hotel-apartment'],
  'Residential Plot': ['Residential Land', 'LP', 'land'],
  Office: ['Office', 'OF', 'office-space'],
  Shop: ['Shop', 'SH', 'shop'],
  Showroom: ['Other Commercial', 'SR', 'show-room'],
  Warehouse: ['Warehouse', 'WH', 'warehouse'],
  'Whole Building': ['Commercial Building', 'WB', 'whole-building'],
  'Commercial Plot': ['Commercial Land', 'LP', 'land'],
  Bungalow: ['Villa', 'BW', 'bungalow'],
  Compound: ['Residential Building', 'CD', 'compound'],
  Loft: ['Loft', 'AP', 'apartment'],
  'Residential Floor': ['Residential Floor', 'FF', 'full-floor'],
  'Residential Building': ['Residential Building', 'WB', 'whole-building'],
  'Bulk Units': [null, 'BU', 'bulk-sale-unit'],
  'Full Floor': ['Commercial Floor', 'FF', 'full-floor'],
  'Half Floor': ['Commercial Floor', 'HF', 'half-floor'],
  Factory: ['Factory', 'FA', 'factory'],
  'Labour Camp': ['Labour Camp', 'LC', 'labor-camp'],
  'Staff Accommodation': ['Labour Camp', 'SA', 'staff-accommodation'],
  'Business Centre': ['Office', 'BC', 'business-center'],
  'Co-working Space': ['Office', 'CW', 'co-working-space'],
  Farm: ['Commercial Land', 'FM', 'farm'],
  Restaurant: ['Other Commercial', 'RT', 'retail'],
  Storage: ['Warehouse', 'ST', 'warehouse'],
  'Other Commercial': ['Other Commercial', null, null],
  'Commercial Villa': ['Other Commercial', 'VH', 'villa'],
  'Residential Half Floor': ['Residential Floor', 'HF', 'half-floor'],
};

/** Where a listing is sent. Each asks for other things. */
export type Route = 'bayut' | 'property-finder' | 'property-finder-api';

export function typeOn(route: Route, categoryId: number | null): string | null {
  const [bayut, xml, api] =
    TYPES[findReference('propertyCategories', categoryId)?.name ?? ''] ?? [];
  return { bayut, 'property-finder': xml, 'property-finder-api': api }[route] ?? null;
}

export const isLand = (categoryId: number | null): boolean =>
  /^(land|farm)$/.test(typeOn('property-finder-api', categoryId) ?? '');

export const isHouse = (categoryId: number | null): boolean =>
  /^(villa|townhouse|bungalow)$/.test(typeOn('property-finder-api', categoryId) ?? '');

type Amenity = [code: string, api: string | null, use?: 'commercial' | 'both'];

// prettier-ignore
const FINDER_AMENITIES: Record<string, Amenity> = {
  'Swimming Pool': ['SP', 'shared-pool', 'both'],
  'Gym & Fitness Center': ['SY', 'shared-gym', 'both'],
  "Children's Play Area": ['PR', 'childrens-play-area'],
  Balcony: ['BA', 'balcony'],
  'Central A/C': ['AC', 'central-ac'],
  '24-Hour Security': ['SE', 'security'],
  Concierge: ['CS', 'concierge'],
  "Maid's Room": ['MR', 'maids-room'],
  'Built-in Wardrobes': ['BW', 'built-in-wardrobes'],
  'Barbecue Area': ['BR', 'barbecue-area'],
  'Pets Allowed': ['PA', 'pets-allowed'],
  'Kitchen Appliances': ['BK', 'kitchen-appliances'],
  'Landmark View': ['BL', 'view-of-landmark'],
  'Water View': ['VW', 'view-of-water'],
  "Children's Pool": ['CO', 'childrens-pool'],
  'Covered Parking': ['CP', 'covered-parking', 'both'],
  Lobby: ['LB', 'lobby-in-building', 'both'],
  'Maid Service': ['MS', 'maid-service'],
  'Private Garden': ['PG', 'private-garden'],
  'Private Pool': ['PP', 'private-pool'],
  'Private Gym': ['PY', 'private-gym'],
  Jacuzzi: ['PJ', 'private-jacuzzi'],
  Spa: ['SS', 'shared-spa'],
  Study: ['ST', 'study'],
  'Walk-in Closet': ['WC', 'walk-in-closet'],
  'Vastu Compliant': ['VC', 'vastu-compliant', 'both'],
  Networked: ['AN', 'networked', 'commercial'],
  'Conference Room': ['CR', 'conference-room', 'commercial'],
  'Dining in Building': ['DN', 'dining-in-building', 'commercial'],
  Mezzanine: ['MZ', null, 'commercial'],
  Pantry: ['PN', null, 'commercial'],
};

/** Those that Property Finder allows for the use. */
export function finderAmenities(names: string[], isCommercial: boolean): Amenity[] {
  return names
    .map((name) => FINDER_AMENITIES[name])
    .filter((amenity) => amenity !== undefined)
    .filter(([, , use]) => use === 'both' || isCommercial === (use === 'commercial'));
}

export const PERIODS: Record<RentalPeriod, string> = {
  year: 'yearly',
  month: 'monthly',
  week: 'weekly',
  day: 'daily',
};

export const FURNISHINGS: Record<number, { xml: string; api: string }> = {
  1: { xml: 'No', api: 'unfurnished' },
  2: { xml: 'Yes', api: 'furnished' },
  3: { xml: 'Partly', api: 'semi-furnished' },
};

/** The feed's code for a type or an amenity of the API. */
export const finderTypeCode = (type: string): string | null =>
  Object.values(TYPES).find(([, , api]) => api === type.replace('-rent-', '-sale-'))?.[1] ?? null;

export const finderAmenityCode = (name: string): string | undefined =>
  Object.values(FINDER_AMENITIES).find(([, api]) => api === name)?.[0];
