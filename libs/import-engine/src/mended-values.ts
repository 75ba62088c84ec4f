import { cellFor } from './cell-for';
import { isPrivate, STORED_COLUMNS, type ListingValues, type StoredColumn } from './columns';
import { changedColumns, type FileMarks } from './own-listings';
import { shortDigest } from './row-keys';

/** A value no longer than its digest stands for itself. */
const MAX_PLAIN_LENGTH = 16;

const MARKED = STORED_COLUMNS.filter((name) => !isPrivate(name) && name !== 'reference');

/** The agent's answers to the preview, which are not the file's word. */
const ANSWERED: StoredColumn[] = ['saleTypeId', 'rentalPeriod'];

/** Each of these has its meaning from the others, so the file changes all of them or none. */
const GROUPS: StoredColumn[][] = [
  ['latitude', 'longitude'],
  ['availability', 'isSold', 'isActive'],
  ['amount', 'saleTypeId', 'rentalPeriod'],
];

/** From a row that was read on its own, with no listing to fill its gaps. */
export function marksOf(values: ListingValues): FileMarks {
  const marks: FileMarks = {};
  for (const name of MARKED) {
    if (values[name] === null || (ANSWERED.includes(name) && values.supplied?.includes(name)))
      continue;
    const cell = cellFor(values, name);
    marks[name] = cell.length > MAX_PLAIN_LENGTH ? shortDigest(cell) : cell;
  }
  return marks;
}

function takeBack(values: ListingValues, saved: ListingValues, columns: StoredColumn[]): void {
  Object.assign(values, Object.fromEntries(columns.map((name) => [name, saved[name]])));
  if (columns.includes('propertyTypeId')) values.propertyCategoryId = saved.propertyCategoryId;
}

interface Sendings {
  /** Undefined for a listing that no such file has added or changed. */
  before: FileMarks | undefined;
  now: FileMarks;
  /** Whether the cell counts whatever the marks say. */
  isNew(column: StoredColumn): boolean;
}

/**
 * Takes back those of a row's changes in which the file only says what it said the last time, so
 * that what was mended here stays. Without a last time, a gap in the file clears nothing.
 * Returns the columns that it took back.
 */
export function keepMended(
  values: ListingValues,
  saved: ListingValues,
  { before, now, isNew }: Sendings,
): StoredColumn[] {
  const hasNews = (name: StoredColumn): boolean => isNew(name) || now[name] !== before?.[name];
  const kept = changedColumns(saved, values).filter(
    (name) =>
      MARKED.some((marked) => marked === name) &&
      !(GROUPS.find((group) => group.includes(name)) ?? [name]).some(hasNews),
  );
  takeBack(values, saved, kept);
  return kept;
}

/** A row that repeats what is public does not undo a colleague's edit that waits for review. */
export function keepPendingEdit(
  values: ListingValues,
  saved: ListingValues,
  approved: ListingValues,
): void {
  const news = changedColumns(approved, values);
  const repeated = changedColumns(saved, values).filter(
    (name) => !isPrivate(name) && !news.includes(name),
  );
  takeBack(values, saved, repeated);
}
