import type { Placement } from '@agent-panel/validation/portals';
import { textAt, valueAt } from '../leads/read-leads';
import { plain } from './listing-body';
import type { RemoteListing } from './remote-listings';

/** An advert that someone else made at the portal, and what sending ours would change in it. */
export interface FoundAdvert {
  id: string;
  changes: Placement['changes'];
  /** The place that it would keep. */
  locationId: number | null;
}

const MAX_SHOWN = 2000;

const listAt = (advert: object, path: string): unknown[] => [valueAt(advert, path) ?? []].flat();
const words = (path: string) => (advert: object) =>
  plain(textAt(advert, path))?.replace(/\s+/g, ' ') ?? '';

function priceOf(advert: object): string {
  const type = textAt(advert, 'price.type');
  return type
    ? `${Number(textAt(advert, `price.amounts.${type}`)).toLocaleString('en')} ${type}`
    : '';
}

const SHOWN: [label: string, show: (advert: object) => string][] = [
  ['Title', words('title.en')],
  ['Description', words('description.en')],
  ['Arabic Title', words('title.ar')],
  ['Arabic Description', words('description.ar')],
  ['Community', words('otherPlace')],
  ['Price', priceOf],
  ['Down Payment', (advert) => String(Number(textAt(advert, 'price.downpayment')) || '')],
  ['Type', (advert) => `${words('category')(advert)} ${words('type')(advert)}`.trim()],
  ['Bedrooms', words('bedrooms')],
  ['Bathrooms', words('bathrooms')],
  ['Size', words('size')],
  ['Built-up area', words('builtUpArea')],
  ['Furnishing', words('furnishingType')],
  ['Completion', words('projectStatus')],
  [
    'Permit Number',
    (advert) => words('compliance.listingAdvertisementNumber')(advert).replace(/#.*/, ''),
  ],
  ['Amenities', (advert) => listAt(advert, 'amenities').sort().join(', ')],
  // The portal gives its own copies' addresses.
  ['Number of photos', (advert) => String(listAt(advert, 'media.images').length)],
  ['Agent', words('assignedTo.email')],
];

/** Each of the two has its agent's email beside their id and, if they are in two communities, `otherPlace`. */
export function changesTo(theirs: object, ours: object): FoundAdvert['changes'] {
  return SHOWN.map(([label, show]) => ({ label, before: show(theirs), after: show(ours) }))
    .filter(({ before, after }) => before !== after)
    .map(({ label, before, after }) => ({
      label,
      before: before.slice(0, MAX_SHOWN),
      after: after.slice(0, MAX_SHOWN),
    }));
}

// prettier-ignore
const SET_AT_THE_PORTAL = ['age', 'developer', 'enhancements', 'finishingType', 'floorNumber', 'hasGarden',
  'hasKitchen', 'hasParkingOnSite', 'landNumber', 'numberOfFloors', 'ownerName', 'plotNumber', 'unitNumber'];

/** An update replaces the whole advert, so what this site never sends goes back as it is. */
export const keptFields = (remote: RemoteListing): object =>
  Object.fromEntries(
    SET_AT_THE_PORTAL.flatMap((name) => (remote[name] ? [[name, remote[name]]] : [])),
  );
