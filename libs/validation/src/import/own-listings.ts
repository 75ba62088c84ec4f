import { foldForSearch } from '@agent-panel/domain';
import { cellFor } from './cell-for';
import { BLANK_LISTING, STORED_COLUMNS, type ListingValues, type StoredColumn } from './columns';
import { CellFault } from '../typed/cell-fault';
import { readCode } from './read-advert';

const AVAILABILITY_COLUMNS: StoredColumn[] = ['availability', 'isSold', 'isActive'];

/** A blank cell clears its field, except these, which a listing cannot be without or cannot leave. */
export const KEPT_WHEN_BLANK: StoredColumn[] = [
  ...AVAILABILITY_COLUMNS,
  'reference',
  'projectIdOfThis',
];

/** As on a listing's card, a change of availability alone needs no new review. */
export function needsReview(changed: StoredColumn[]): boolean {
  return changed.some((name) => !AVAILABILITY_COLUMNS.includes(name));
}

export function changedColumns(saved: ListingValues, values: ListingValues): StoredColumn[] {
  return STORED_COLUMNS.filter((name) => cellFor(saved, name) !== cellFor(values, name));
}

export interface Match {
  saved?: ListingValues;
  /** An earlier row of the file that has the same reference. */
  firstRow?: number;
}

/** Finds the listing that each row's reference names, ignoring case. Call it in the order of the rows. */
export function createMatcher(own: Partial<ListingValues>[]): (cell: string, row: number) => Match {
  const byReference = new Map(own.map((values) => [foldForSearch(values.reference ?? ''), values]));
  const firstRows = new Map<string, number>();

  return (cell, row) => {
    if (cell === '') return {};
    // A stored reference is found as it is written, even one that looks like a damaged number.
    const code = byReference.has(foldForSearch(cell)) ? cell : readCode(cell);
    if (code === null || code instanceof CellFault) return {};
    const key = foldForSearch(code);
    const [saved, firstRow] = [byReference.get(key), firstRows.get(key)];
    firstRows.set(key, firstRow ?? row);
    return { saved: saved && { ...BLANK_LISTING, ...saved }, firstRow };
  };
}
