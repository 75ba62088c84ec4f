import { createHash, hash } from 'node:crypto';
import {
  BLANK_LISTING,
  OPTIONAL_COLUMNS,
  type ListingValues,
  type ReadOptions,
} from '@agent-panel/validation/import';
import type { Db } from '../database/tables';
import { listingValues } from './listing-values';

export interface GoodRow {
  number: number;
  values: ListingValues;
}

export interface KeyedRow extends GoodRow {
  /** Stored as the listing's `requestKey`, whose unique index settles two imports at once. A row with a reference needs none. */
  key: string | null;
}

const PREFIX = 'import:';
// Stored keys were made from these, in this order.
const VALUE_NAMES = (Object.keys(BLANK_LISTING) as (keyof ListingValues)[]).filter(
  (name) => !OPTIONAL_COLUMNS.some((optional) => optional === name),
);

/** Of the values, not of the text: a row that is typed another way is still the same row. */
function fingerprint(values: ListingValues): string {
  const filled = VALUE_NAMES.map((name) => values[name]);
  // Like units of a building differ in nothing else.
  if (values.permitNumber) filled.push(values.permitNumber);
  return PREFIX + hash('sha256', JSON.stringify(filled), 'base64url').slice(0, 22);
}

/** With other fixed values, one sheet describes other properties, such as the next tower's. */
export function fileKeyOf(bytes: Uint8Array, { sheet, fixedValues = {} }: ReadOptions): string {
  return createHash('sha256')
    .update(bytes)
    .update(JSON.stringify([sheet, Object.entries(fixedValues).sort()]))
    .digest('base64url');
}

function countUp(counts: Map<string, number>, key: string, step: number): number {
  const count = (counts.get(key) ?? 0) + step;
  counts.set(key, count);
  return count;
}

/**
 * Of rows without a reference, those that the agent has no listing for. A row is known by the key that an earlier import left,
 * even if that listing was edited since; by a listing that has its values now; or by its place in
 * the same file, however that was read then. Equal rows in one file are as many listings, as the
 * like units of a building are.
 */
export async function findNewRows(
  db: Db,
  agentId: number,
  fileKey: string,
  rows: GoodRow[],
): Promise<KeyedRow[]> {
  if (rows.length === 0) return [];
  const own = db.selectFrom('listings').where('agentId', '=', agentId);
  const keys = new Set(
    (await own.select('requestKey').execute()).map(({ requestKey }) => requestKey),
  );
  const written = await own
    .selectAll()
    .where((eb) =>
      eb.or([eb('importId', 'is', null), eb('requestKey', 'is', null), eb('version', '>', 1)]),
    )
    .execute();

  const fromThisFile = await own
    .select('importRow')
    .where('importId', 'in', (eb) =>
      eb
        .selectFrom('imports')
        .select('id')
        .where('agentId', '=', agentId)
        .where('fileKey', '=', fileKey),
    )
    .execute();
  const numbers = new Set(fromThisFile.map(({ importRow }) => importRow));

  const unkeyed = new Map<string, number>();
  for (const listing of written) {
    const values = listingValues(listing);
    // A file may have no column for the permit.
    for (const print of new Set([values, { ...values, permitNumber: null }].map(fingerprint)))
      if (!listing.requestKey?.startsWith(print)) countUp(unkeyed, print, 1);
  }

  const seen = new Map<string, number>();
  return rows.flatMap(({ number, values }) => {
    const print = fingerprint(values);
    const key = `${print}:${countUp(seen, print, 1)}`;
    const isKnown =
      keys.has(key) ||
      numbers.has(number) ||
      (unkeyed.has(print) && countUp(unkeyed, print, -1) >= 0);
    return isKnown ? [] : { key, number, values };
  });
}
