import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { cellFor } from './cell-for';
import {
  BLANK_LISTING,
  isPrivate,
  OPTIONAL_COLUMNS,
  STORED_COLUMNS,
  type ListingValues,
  type StoredColumn,
} from './columns';

/** SHA-256, in base64url. */
type Digest = (...parts: (string | Uint8Array)[]) => string;

/** The browser's own is asynchronous, and missing on a page served without TLS. */
let digest: Digest = (...parts) => {
  const hash = sha256.create();
  for (const part of parts) hash.update(typeof part === 'string' ? utf8ToBytes(part) : part);
  const base64 = btoa(String.fromCharCode(...hash.digest()));
  return base64.slice(0, -1).replaceAll('+', '-').replaceAll('/', '_');
};

/** For a platform whose own SHA-256 is several times faster. */
export function setDigest(native: Digest): void {
  digest = native;
}

// Stored keys were made from these parts, in this order.
export const fileKeyOf = (bytes: Uint8Array, sheet: string | null): string =>
  digest(bytes, JSON.stringify([sheet, []]));

const VALUE_NAMES = (Object.keys(BLANK_LISTING) as (keyof ListingValues)[]).filter(
  (name) => !isPrivate(name) && !OPTIONAL_COLUMNS.some((optional) => optional === name),
);

/** Of the values, not of the text: a row that is typed another way is still the same row. */
export function fingerprint(values: ListingValues): string {
  // What was worked out depends on the site's lists, and was null in the keys of earlier releases.
  const filled = VALUE_NAMES.map((name) =>
    values.supplied?.some((each) => each === name) ? null : values[name],
  );
  // Like units of a building differ in nothing else.
  if (values.permitNumber) filled.push(values.permitNumber);
  return `import:${digest(JSON.stringify(filled)).slice(0, 22)}`;
}

/** Stands for a long text, where it only matters whether that has changed. */
export const shortDigest = (text: string): string => digest(text).slice(0, 16);

/** Listings had these before files did, so they have a part of the stamp to themselves. */
export const LIST_COLUMNS: StoredColumn[] = ['gallery', 'amenities'];
const PLAIN_COLUMNS = STORED_COLUMNS.filter(
  (name) => !LIST_COLUMNS.includes(name) && !isPrivate(name),
);

/** Only what is filled, so that a column added later does not outdate every earlier export. */
function digestOf(values: ListingValues, columns: StoredColumn[]): string {
  const cells = columns.map((name) => [name, cellFor(values, name)]).filter(([, cell]) => cell);
  return cells.length > 0 ? `.${digest(JSON.stringify(cells)).slice(0, 8)}` : '';
}

/** Says whose listing an exported row was, and what it held. No spreadsheet takes it for a number. */
export function exportStamp(agentId: number, listingId: number, values: ListingValues): string {
  return `a${agentId}.p${listingId}${digestOf(values, PLAIN_COLUMNS)}${digestOf(values, LIST_COLUMNS)}`;
}

export const withoutLists = (stamp: string): string => stamp.split('.').slice(0, 3).join('.');

export function readStamp(stamp: string): { agentId: number; listingId: number } | null {
  const [, agentId, listingId] = /^a(\d+)\.p(\d+)\./.exec(stamp) ?? [];
  return agentId ? { agentId: Number(agentId), listingId: Number(listingId) } : null;
}
