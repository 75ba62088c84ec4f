import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { cellFor } from './cell-for';
import { BLANK_LISTING, OPTIONAL_COLUMNS, STORED_COLUMNS, type ListingValues } from './columns';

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
  (name) => !OPTIONAL_COLUMNS.some((optional) => optional === name),
);

/** Of the values, not of the text: a row that is typed another way is still the same row. */
export function fingerprint(values: ListingValues): string {
  const filled = VALUE_NAMES.map((name) => values[name]);
  // Like units of a building differ in nothing else.
  if (values.permitNumber) filled.push(values.permitNumber);
  return `import:${digest(JSON.stringify(filled)).slice(0, 22)}`;
}

/** Says whose listing an exported row was, and what it held. No spreadsheet takes it for a number. */
export function exportStamp(agentId: number, listingId: number, values: ListingValues): string {
  // Only what is filled, so that a column added later does not outdate every earlier export.
  const cells = STORED_COLUMNS.map((name) => [name, cellFor(values, name)]).filter(
    ([, cell]) => cell,
  );
  return `a${agentId}.p${listingId}.${digest(JSON.stringify(cells)).slice(0, 8)}`;
}

export function readStamp(stamp: string): { agentId: number; listingId: number } | null {
  const [, agentId, listingId] = /^a(\d+)\.p(\d+)\./.exec(stamp) ?? [];
  return agentId ? { agentId: Number(agentId), listingId: Number(listingId) } : null;
}
