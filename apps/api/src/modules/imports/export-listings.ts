import {
  COLUMN_NAMES,
  csvLines,
  exportStamp,
  IMPORT_LIMITS,
  listingCells,
  STAMP_HEADER,
  writeCsv,
  type ExportRange,
} from '@agent-panel/validation/import';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { allOwnListings, inOrder, ownIds } from './own-listings';

/** An import takes more rows than this, but not once they are unpacked from a workbook. */
const ROWS_PER_PART = 15_000;
/** Leaves room for what a spreadsheet program and its user add. */
const BYTES_PER_PART = IMPORT_LIMITS.fileBytes * 0.8;
/** More than a row's numbers, dates, choices and separators come to. */
const SHORT_CELLS_BYTES = 500;
/** An amenity's name is up to this many times the size of its stored id. */
const AMENITY_FACTOR = 10;
const LONG_COLUMNS = [
  'name',
  'address',
  'description',
  'paymentPlanDetails',
  'ownerShip',
  'mainImageURL',
  'floorPlanImageURL',
  'layoutImageURL',
  'permitUrl',
  'tower',
  'subCommunity',
  'nameAr',
  'descriptionAr',
  'videoUrl',
  'tourUrl',
  'media',
];

export async function* exportCsv(
  db: Db,
  agentId: number,
  range: ExportRange,
): AsyncGenerator<string> {
  yield writeCsv([[...COLUMN_NAMES, STAMP_HEADER]]);
  for await (const batch of allOwnListings(db, agentId, range))
    yield csvLines(
      batch.map((listing) => [...listingCells(listing), exportStamp(agentId, listing.id, listing)]),
    );
}

/** Ranges that cover the whole portfolio, each of which exports to a file that can be imported again. */
export async function exportParts(db: Db, agentId: number): Promise<ExportRange[]> {
  const lengths = LONG_COLUMNS.map((column) => sql`coalesce(octet_length(${sql.ref(column)}), 0)`);
  lengths.push(sql`${sql.lit(AMENITY_FACTOR)} * length("amenityIds")`);
  const sizes = ownIds(db, agentId).select(sql<number>`${sql.join(lengths, sql` + `)}`.as('bytes'));

  const parts: ExportRange[] = [];
  let part: { from?: number; rows: number; bytes: number } = { rows: 0, bytes: 0 };
  for await (const batch of inOrder(sizes)) {
    for (const { id, bytes } of batch) {
      if (part.rows >= ROWS_PER_PART || part.bytes >= BYTES_PER_PART) {
        parts.push({ from: part.from, to: id - 1 });
        part = { from: id, rows: 0, bytes: 0 };
      }
      part.rows += 1;
      part.bytes += bytes + SHORT_CELLS_BYTES;
    }
  }
  return [...parts, { from: part.from }];
}
