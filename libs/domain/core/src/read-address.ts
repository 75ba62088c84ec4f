import type { Area } from './areas';
import { distanceKm } from './distance';
import { findCommunity, findEmirate } from './find-community';
import { splitUnit } from './unit-number';

export interface AddressReading {
  emirate: string | null;
  area: Area | null;
  subCommunity: string | null;
  tower: string | null;
  unit: string | null;
}

/** How far a text says outright where it is. */
export interface Region {
  emirate?: string;
  town?: Area;
}

const SEPARATOR = /[,،|>\n]| [-–] /;
const COUNTRY = /^(u\.?a\.?e\.?|united arab emirates|الإمارات( العربية المتحدة)?)$/i;
const STREET = /\b(street|st|road|rd|drive)\.?( \d+[a-z]?)?$|^شارع /i;
const MAX_NAME_LENGTH = 200;

/** Districts that hold other communities. An address that also names one of those means that one. */
const DISTRICTS = [
  'Dubailand',
  'Mohammed Bin Rashid City',
  'Al Ain',
  'Al Wasl',
  'Al Satwa',
  'Bur Dubai',
  'Dubai South',
  'Deira',
  'Khalifa City',
  'Muwaileh',
  'Tilal City',
  'Al Khan',
  'Wadi Al Safa',
  'Bukadra',
  'Sheikh Zayed Road',
];
const DISTRICT_RADIUS_KM = 15;

/** Towns far from their emirate's capital, whose districts share names with the capital's. */
const TOWNS = ['Al Ain', 'Al Ruwais', 'Khor Fakkan', 'Kalba', 'Dibba', 'Masfout'];
const TOWN_RADIUS_KM = 40;

export const holdsCommunity = (district: Area, area: Area): boolean =>
  DISTRICTS.includes(district.name) && distanceKm(area, district) < DISTRICT_RADIUS_KM;

export const isInRegion = (area: Area, { emirate, town }: Region): boolean =>
  area.emirate === (emirate ?? area.emirate) && (!town || distanceKm(area, town) < TOWN_RADIUS_KM);

function partsOf(address: string): string[] {
  const parts = address
    .split(SEPARATOR)
    .map((part) => part.trim())
    .filter((part) => part && part.length <= MAX_NAME_LENGTH && !COUNTRY.test(part));
  const isWidestFirst = findEmirate(parts[0] ?? '') && !findEmirate(parts.at(-1) ?? '');
  return isWidestFirst ? parts.reverse() : parts;
}

/** The emirate and the town that a text names. Nothing is inferred from a community's name. */
export function regionOf(text: string): Region {
  const parts = partsOf(text);
  const emirate = parts.map(findEmirate).findLast(Boolean);
  const town = parts
    .map((part) => findCommunity(part, emirate))
    .find((area) => area && TOWNS.includes(area.name));
  return { emirate: emirate ?? town?.emirate, town };
}

/** Without commas, only a name of several words or an abbreviation at the very end is trusted. */
function endingOf(text: string, emirate?: string): Area | undefined {
  const words = text.split(/\s+/).slice(-6);
  for (let from = 0; from < words.length; from++) {
    const name = words.slice(from).join(' ');
    const isDistinct = /^(?!the |al )\S+ \D/i.test(name) || /^[A-Z]{3,4}$/.test(name);
    const area = isDistinct ? findCommunity(name, emirate) : undefined;
    if (area) return area;
  }
  return undefined;
}

/**
 * Reads "Tower, Sub-community, Community, Emirate", or any part of it, in either direction. The
 * widest known name is the community, since towers and clusters are named after other places.
 */
export function readAddress(address: string, statedEmirate?: string): AddressReading {
  const all = partsOf(address);
  const emirate = all.map(findEmirate).findLast(Boolean) ?? statedEmirate;
  const parts = all.filter((part) => !findEmirate(part));
  const named = parts.flatMap((part, at) => {
    const area = findCommunity(part, emirate);
    return area ? { area, at } : [];
  });

  const widest = named.at(-1);
  if (!widest) {
    const area = endingOf(parts.at(-1) ?? '', emirate) ?? null;
    return {
      emirate: emirate ?? area?.emirate ?? null,
      area,
      subCommunity: null,
      tower: null,
      unit: null,
    };
  }
  const inner = named.findLast(
    ({ area }) => area !== widest.area && holdsCommunity(widest.area, area),
  );
  const { area, at } = inner ?? widest;
  const inside = parts
    .slice(0, at)
    .filter((part) => !STREET.test(part))
    .map(splitUnit);
  const names = inside.flatMap(({ name }) => name ?? []);
  // In "Al Bateen, Al Ain" the first is a district of the town, and no tower.
  const isDistrict = TOWNS.includes(area.name) && named.some((each) => each.at === at - 1);
  const subCommunity = isDistrict || names.length > 1 ? names.pop() : undefined;
  return {
    emirate: area.emirate,
    area,
    subCommunity: subCommunity ?? null,
    tower: names[0] ?? null,
    unit: inside.find(({ unit }) => unit)?.unit ?? null,
  };
}

/** Villas, townhouses, plots, bungalows and compounds. */
const CATEGORIES_ON_LAND = [2, 3, 7, 13, 14, 15, 31];

/** What an address gives a listing of this category. A house stands in no tower. */
export function placeFields(
  { area, subCommunity, tower }: AddressReading,
  categoryId: number | null | undefined,
): { areaId: number | null; subCommunity: string | null; tower: string | null } {
  const areaId = area?.id ?? null;
  return CATEGORIES_ON_LAND.includes(categoryId ?? 0)
    ? { areaId, subCommunity: tower ?? subCommunity, tower: null }
    : { areaId, subCommunity, tower };
}
