import {
  exportStamp,
  writeListings,
  type ListingValues,
  type Mapping,
  type OwnListing,
} from '@agent-panel/validation/import';
import type { Db } from '../../platform/database/tables';
import { ownedBy } from '../listings';
import type { TaskContext } from './task-context';
import { listingValues } from './listing-values';
import { writeWorkbook } from './write-workbook';

type StoredListing = OwnListing & ListingValues & { id: number };

/** Whole rows are several times the size of their values, so few are held at once. */
const ROWS_PER_READ = 1000;

export async function ownListings(db: Db, agentId: number): Promise<StoredListing[]> {
  const listings: StoredListing[] = [];
  for (;;) {
    const rows = await db
      .selectFrom('listings')
      .leftJoin('imports', 'imports.id', 'listings.importId')
      .selectAll('listings')
      .select(['imports.fileKey', 'imports.fixedValues'])
      .where('listings.id', 'in', (eb) =>
        eb
          .selectFrom('listings')
          .select('id')
          .where(ownedBy(agentId))
          .where('id', '>', listings.at(-1)?.id ?? 0)
          .orderBy('id')
          .limit(ROWS_PER_READ),
      )
      .orderBy('listings.id')
      .execute();
    for (const listing of rows) {
      const { id, importId, importRow: row, fileKey, requestKey: key } = listing;
      const fixedValues = JSON.parse(listing.fixedValues ?? '{}') as Mapping;
      const origin =
        importId && row && fileKey ? { importId, row, fileKey, fixedValues, key } : undefined;
      listings.push(Object.assign(listingValues(listing), { id, origin }));
    }
    if (rows.length < ROWS_PER_READ) return listings;
  }
}

export type ExportFormat = 'csv' | 'xlsx' | 'json';

export async function exportListings(
  { db }: TaskContext,
  { agentId, format }: { agentId: number; format: ExportFormat },
): Promise<string | Uint8Array> {
  const listings = await ownListings(db, agentId);
  if (format === 'json')
    return JSON.stringify(listings, (_name, value: unknown) => value ?? undefined);
  const stamps = listings.map((listing) => exportStamp(agentId, listing.id, listing));
  return format === 'csv' ? writeListings(listings, stamps) : writeWorkbook(listings, stamps);
}
