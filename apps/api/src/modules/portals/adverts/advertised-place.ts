import {
  findArea,
  findCommunity,
  isInRegion,
  readAddress,
  regionOf,
  type Area,
} from '@agent-panel/domain/core';
import type { AdvertisedListing } from './advertised-listings';

export interface Place {
  emirate: string | null;
  /** What goes out as the city in place of the emirate, as Al Ain does. */
  town: string | null;
  community: string | null;
  subCommunity: string | null;
}

/** Where our own name for a community is not the one that it is advertised by. */
const NAMES: Record<string, string> = {
  Marina: 'Dubai Marina',
  'Dubai International Financial Centre (DIFC)': 'DIFC',
};

const FINDER_NAMES: Record<string, string> = {
  Dubailand: 'Dubai Land',
  'The Greens': 'Greens',
  'Dubai Investments Park (DIP)': 'Dubai Investment Park (DIP)',
  'Bluewaters Island': 'Bluewaters',
  'World Trade Centre': 'World Trade Center',
};

/** Our list counts these as parts of a community, and the portals as communities. */
const PARTS = ['Old Town', 'Al Barsha South', 'Al Danah', 'Muwaileh Commercial'];

/** Our list tells namesakes apart by their emirate, as in Al Nahda Sharjah. In these, it is part of the name. */
const KEEPS_ITS_EMIRATE = /^(Bur|Downtown|Danet) /;

const nameOf = ({ name, emirate }: Area): string =>
  NAMES[name] ??
  (KEEPS_ITS_EMIRATE.test(name) ? name : name.replace(new RegExp(` ${emirate}$`), ''));

/** Property Finder has some names of its own, and otherwise writes no short form, such as "(JVC)". */
export function finderCommunity({ community, emirate }: Place): string {
  const isOurs = findCommunity(community ?? '', emirate ?? undefined)?.name === community;
  if (!isOurs || !community) return community ?? '';
  return FINDER_NAMES[community] ?? community.replace(/ \([A-Z]+\)$/, '');
}

/** A feed's listing has the feed's own names as its address. They count while its community agrees with them. */
function asItCame({ address, areaId, tower, subCommunity }: AdvertisedListing): Place | undefined {
  const parts = address.split(', ');
  const region = regionOf(parts.at(-1) ?? '');
  const { emirate, town } = region;
  if (emirate) parts.pop();
  if (parts[0] === tower) parts.shift();
  if (parts[0] === subCommunity && (parts.length > 1 || !town)) parts.shift();
  const community = parts.at(-1) ?? town?.name ?? '';
  const named = findCommunity(community, emirate);
  const area = named && isInRegion(named, region) ? named : town;
  if (!/^[a-z\d]/i.test(community) || (area?.id ?? null) !== areaId) return undefined;
  return {
    emirate: emirate ?? area?.emirate ?? null,
    town: town?.name ?? null,
    community: community === area?.name ? nameOf(area) : community,
    subCommunity: parts.length === 1 && town && subCommunity === community ? null : subCommunity,
  };
}

export const areaOf = ({ areaId, address }: AdvertisedListing): Area | null =>
  findArea(areaId) ?? readAddress(address).area;

/** A place goes out as it came in, or else under the portals' name. */
export function placeOf(listing: AdvertisedListing): Place {
  const given = listing.cameByFeed ? asItCame(listing) : undefined;
  if (given?.emirate) return given;
  const { address, subCommunity } = listing;
  const area = areaOf(listing);
  if (!area) return { emirate: null, town: null, community: null, subCommunity };

  const { emirate } = area;
  const alAin = regionOf('Al Ain');
  const town = isInRegion(area, alAin) ? 'Al Ain' : null;
  if (area === alAin.town && subCommunity)
    return { emirate, town, community: subCommunity, subCommunity: null };
  const part = PARTS.find((name) => address.includes(name) && findCommunity(name) === area);
  return {
    emirate,
    town,
    community: part ?? nameOf(area),
    subCommunity: subCommunity === part ? null : subCommunity,
  };
}
