import { isPriceOnRequest } from '@agent-panel/domain/listings';
import {
  cellFor,
  COLUMN_NAMES,
  COLUMNS,
  exportStamp,
  isStored,
  STAMP_HEADER,
  type ColumnKind,
  type ColumnName,
  type ExportRange,
  type ListingValues,
} from '@agent-panel/validation/import';
import { writeXlsxStream, type CellValue, type ColumnDef } from 'hucre/xlsx';
import type { Db } from '../../platform/database/tables';
import { allOwnListings } from './own-listings';

const TEXT = '@';
const FORMATS: Partial<Record<ColumnKind, string>> = { code: TEXT, date: 'yyyy-mm-dd' };
const NUMBER_KINDS: ColumnKind[] = ['money', 'area', 'count', 'percent', 'coordinate'];

/** A code's column is text, so that it keeps its zeros even when it is typed again. */
function columnOf(name: ColumnName): ColumnDef {
  const { kind } = COLUMNS[name];
  const numFmt = name === 'floorNumber' ? TEXT : FORMATS[kind];
  return { header: name, width: kind === 'text' ? 32 : 18, numFmt };
}

function valueOf(values: ListingValues, name: ColumnName): CellValue {
  const value = isStored(name) ? values[name] : null;
  const { kind } = COLUMNS[name];
  if (name === 'amount' && isPriceOnRequest(value)) return cellFor(values, name);
  if (value === null || NUMBER_KINDS.includes(kind)) return value;
  if (kind === 'date') return new Date(String(value));
  // A text cell is never run. The import does take one apostrophe off before a formula's sign.
  const text = cellFor(values, name).replace(/^'+[=+\-@\t\r]/, "'$&");
  // In a workbook, _x000D_ stands for a character, and the writer does not escape such text.
  return text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}

export function exportWorkbook(
  db: Db,
  agentId: number,
  range: ExportRange,
): ReadableStream<Uint8Array> {
  async function* rows(): AsyncGenerator<CellValue[]> {
    for await (const batch of allOwnListings(db, agentId, range))
      for (const listing of batch)
        yield [
          ...COLUMN_NAMES.map((name) => valueOf(listing, name)),
          exportStamp(agentId, listing.id, listing),
        ];
  }
  return writeXlsxStream(rows(), {
    name: 'Listings',
    columns: [...COLUMN_NAMES.map(columnOf), { header: STAMP_HEADER, width: 24 }],
    freezePane: { rows: 1 },
  });
}
