import {
  buildingOf,
  roughLikenesses,
  type ExportRange,
  type ListingValues,
  type Mapping,
  type OwnListing,
  type WantedListings,
} from '@agent-panel/validation/import';
import { MAX_ID } from '@agent-panel/validation/core';
import type { MediaItem } from '@agent-panel/validation/listings';
import type { SelectQueryBuilder } from 'kysely';
import { inBatches } from '../../platform/database/in-batches';
import type { Db, Tables } from '../../platform/database/tables';
import { readInBatches } from '../../platform/http/stream-rows';
import type { Condition } from '../../platform/search/filter-to-sql';
import { changeableBy, listingsAmong, assignedTo, withPendingEdit } from '../listings';
import { visibleDetails } from '../owners';
import { copiesOf } from './copied-photos';
import type { ImportScope } from './import-scope';
import { lastImportedOf } from './imported-values';
import { listingValues } from './listing-values';

/** The gallery with its captions. As a symbol, it stays out of the JSON that a preview gets. */
const MEDIA = Symbol('media');

export type StoredListing = OwnListing &
  ListingValues & { id: number; version: number; [MEDIA]: string };

export const mediaOf = (listing: StoredListing): MediaItem[] =>
  JSON.parse(listing[MEDIA]) as MediaItem[];

/** Whole rows are several times the size of their values, and slow to convert, so few are held at once. */
const ROWS_PER_READ = 200;
const KEYS_PER_READ = 2000;

type OwnRows<Row> = SelectQueryBuilder<Tables, 'listings', Row>;

const idsOf = (db: Db, listings: Condition): OwnRows<{ id: number }> =>
  db.selectFrom('listings').select('listings.id').where(listings);

export const ownIds = (db: Db, agentId: number): OwnRows<{ id: number }> =>
  idsOf(db, assignedTo(agentId));

export function inOrder<Row extends { id: number }>(
  rows: OwnRows<Row>,
  size = KEYS_PER_READ,
): AsyncGenerator<Row[]> {
  return readInBatches(
    (last) =>
      rows
        .where('listings.id', '>', last?.id ?? 0)
        .orderBy('listings.id')
        .limit(size)
        .execute() as Promise<Row[]>,
  );
}

async function load(db: Db, ids: number[], readerId: number): Promise<StoredListing[]> {
  const rows = await db
    .selectFrom('listings')
    .leftJoin('imports', 'imports.id', 'listings.importId')
    .selectAll('listings')
    .select(['imports.fileKey', 'imports.fixedValues'])
    .where(listingsAmong(ids))
    .orderBy('listings.id')
    .execute();
  const copies = await copiesOf(db, ids);
  return rows.map((listing) => {
    const { id, version, importId, importRow: row, fileKey, requestKey: key } = listing;
    const fixedValues = JSON.parse(listing.fixedValues ?? '{}') as Mapping;
    const origin =
      importId && row && fileKey ? { importId, row, fileKey, fixedValues, key } : undefined;
    // A file is compared with what its agent last sent, but finds its listing by the stored reference.
    const lastSent = { ...withPendingEdit(listing), reference: listing.reference };
    return Object.assign(listingValues(lastSent), {
      id,
      version,
      origin,
      copies: copies.get(id),
      approved:
        listing.revision && listing.agentId !== readerId ? listingValues(listing) : undefined,
      [MEDIA]: lastSent.media,
    });
  });
}

export async function* allOwnListings(
  db: Db,
  agentId: number,
  { from = 0, to = MAX_ID }: ExportRange = {},
): AsyncGenerator<StoredListing[]> {
  const inRange = ownIds(db, agentId)
    .where('listings.id', '>=', from)
    .where('listings.id', '<=', to);
  for await (const batch of inOrder(inRange, ROWS_PER_READ)) {
    const listings = await load(
      db,
      batch.map(({ id }) => id),
      agentId,
    );
    if (listings.length > 0) yield listings;
  }
}

/** Each step gives the ids that one kind of key finds. Only likenesses need a look at every listing. */
async function* idsOfWanted(
  db: Db,
  { importer, listings }: ImportScope,
  wanted: WantedListings,
): AsyncGenerator<{ id: number }[]> {
  const own = idsOf(db, listings);
  // For whoever may change a firm's stock, a reference means that stock, whosever the file is.
  const named = idsOf(db, changeableBy(importer));
  // PostgreSQL refuses what no stored value can be.
  const references = (wanted.references ?? []).filter((reference) => !reference.includes('\0'));
  const ids = (wanted.ids ?? []).filter((id) => Number.isInteger(id) && Math.abs(id) <= MAX_ID);

  for (const batch of inBatches(references, KEYS_PER_READ))
    yield await named.where('searchReference', 'in', batch).execute();
  for (const batch of inBatches(ids, KEYS_PER_READ))
    yield await named.where('id', 'in', batch).execute();

  const numbers = new Set(references.filter((reference) => /^\d+$/.test(reference)));
  if (numbers.size > 0) {
    const padded = await named
      .select('searchReference')
      .where('searchReference', 'like', '0%')
      .execute();
    yield padded.filter(({ searchReference }) =>
      numbers.has(searchReference.replace(/^0+(?=\d)/, '')),
    );
  }

  for (const fileKey of wanted.fileKeys ?? []) {
    yield await db
      .selectFrom('imports')
      .innerJoin('listings', 'listings.importId', 'imports.id')
      .select('listings.id')
      .where('imports.agentId', '=', importer.id)
      .where('fileKey', '=', fileKey.replaceAll('\0', ''))
      .where(listings)
      .execute();
  }

  const likenesses = new Set(wanted.likenesses);
  if (likenesses.size === 0) return;
  for await (const rows of inOrder(
    own
      .select(['name', 'address', 'landArea', 'amount', 'permitNumber', 'requestKey'])
      .select(['projectId as projectIdOfThis', 'areaId', 'subCommunity', 'tower']),
  )) {
    yield rows.filter((row) =>
      [...roughLikenesses(row), buildingOf(row), row.requestKey?.replace(/:\d+$/, '')].some(
        (key) => key && likenesses.has(key),
      ),
    );
  }
}

export async function findOwnListings(
  db: Db,
  scope: ImportScope,
  wanted: WantedListings,
): Promise<StoredListing[]> {
  const ids = new Set<number>();
  for await (const rows of idsOfWanted(db, scope, wanted)) for (const { id } of rows) ids.add(id);

  const listings: StoredListing[] = [];
  for (const batch of inBatches([...ids], ROWS_PER_READ)) {
    const details = await visibleDetails(db, scope.importer, batch);
    const lastImported = await lastImportedOf(db, batch);
    for (const listing of await load(db, batch, scope.importer.id)) {
      listing.lastImported = lastImported.get(listing.id);
      listings.push(Object.assign(listing, details.get(listing.id) ?? { hidesPrivate: true }));
    }
  }
  return listings;
}

/** Without its blanks, which are most of a listing. */
export const compactJson = (value: unknown): string =>
  JSON.stringify(value, (_name, member: unknown) => member ?? undefined);
