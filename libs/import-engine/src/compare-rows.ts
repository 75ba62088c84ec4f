import { phrase, said, type Message } from '@agent-panel/domain/core';
import { PRIVATE_COLUMNS, type ColumnName, type ListingValues } from './columns';
import type { Remark } from './faults';
import { aboutRow } from './file-notes';
import type { ReadOptions } from './import-schemas';
import type { KnownRows } from './known-rows';
import type { ReferenceMatch } from './match-references';
import { keepMended, keepPendingEdit, marksOf } from './mended-values';
import {
  changedColumns,
  takeCopies,
  valuesOf,
  type FileMarks,
  type OwnListing,
} from './own-listings';
import type { RowCells } from './row-cells';
import type { RowReader, RowReading } from './row-reader';
import type { Row } from './table';

export interface ComparedRow extends RowReading {
  saved?: ListingValues;
  listingId?: number;
  /** Whether the listing keeps something that was changed here since the file last came. */
  keepsMended?: boolean;
}

/** `placed` is the listing that this row of this file made before. */
export type RowMatch = ReferenceMatch & { placed?: OwnListing };

export interface Tools {
  cells: RowCells;
  reader: RowReader;
  known: KnownRows;
  options: ReadOptions;
  isFeed: boolean;
}

/** A private detail that the listing lacks undoes no edit, so a sheet that is sent again can fill it. */
function withBlanksFilled(reading: RowReading, whole: RowReading): RowReading {
  const blanks = PRIVATE_COLUMNS.filter((name) => reading.values[name] === null);
  const isNew = ({ column }: Remark): boolean =>
    blanks.some((name) => name === column) &&
    !reading.faults.some((fault) => fault.column === column);
  return {
    ...reading,
    values: {
      ...reading.values,
      ...Object.fromEntries(blanks.map((name) => [name, whole.values[name]])),
    },
    faults: [...reading.faults, ...whole.faults.filter(isNew)],
  };
}

/**
 * A row that is already in changes its listing by what the agent has typed for it. The file's own
 * cells would undo later edits, so they count only for an import that this one continues.
 */
function readAgain(source: Row, listing: OwnListing, tools: Tools): ComparedRow {
  const { cells, reader, options } = tools;
  const { origin } = listing;
  const saved = valuesOf(listing);
  const whole = reader.read(source, { saved });
  takeCopies(whole.values, listing);
  const isContinued = origin && options.continues?.includes(origin.importId);
  const isGiven = (column: ColumnName): boolean =>
    cells.isCorrected(source, column) ||
    (cells.isTyped(source, column) &&
      options.fixedValues?.[column] !== origin?.fixedValues[column]);
  const isTypedFor = options.corrections?.[source.number] ?? options.fixedValues;
  const byTyping = (): RowReading =>
    isTypedFor ? reader.read(source, { saved, isGiven }) : { values: saved, faults: [], notes: [] };
  const reading = isContinued ? whole : withBlanksFilled(byTyping(), whole);

  const passedOver = changedColumns(reading.values, whole.values);
  if (passedOver.length > 0) {
    const message = phrase(
      'This row is already in as {{reference}}, which keeps its own {{value}}. To change it, correct the cell here or give the row that reference.',
      { reference: saved.reference, value: passedOver.join(', ') },
    );
    reading.notes.push(aboutRow(source, message));
  }
  const reference = cells.cellOf(source, 'reference');
  if (reference && cells.isTyped(source, 'reference')) {
    const message = phrase(
      "This row is already in as {{reference}}. Change a reference in its property's form.",
      { reference: saved.reference },
    );
    reading.faults.push(aboutReference(source, cells, message));
  }
  return Object.assign(reading, { saved, listingId: listing.id });
}

const aboutReference = (source: Row, cells: RowCells, message: Message): Remark => ({
  row: source.number,
  column: 'reference',
  value: cells.cellOf(source, 'reference'),
  ...said(message),
});

/** The row may have come in before it was corrected, or before a value was set for every row. */
function findByValues(source: Row, reading: RowReading, tools: Tools): OwnListing | undefined {
  const { cells, reader, known, options } = tools;
  const earlierWays = [
    ...(options.corrections?.[source.number] ? [cells.uncorrected] : []),
    ...(Object.values(options.fixedValues ?? {}).some(Boolean) ? [cells.inFile] : []),
  ];
  const find = ({ values, faults }: RowReading): OwnListing | undefined =>
    faults.length === 0 && values.reference === null ? known.byValues(values) : undefined;

  let listing = find(reading);
  for (const cellOf of earlierWays) listing ??= find(reader.read(source, { cellOf }));
  return listing;
}

/** What the file itself says in a row, before any correction. */
export const fileMarks = (source: Row, { reader, cells }: Tools): FileMarks =>
  marksOf(reader.read(source, { cellOf: cells.uncorrected }).values);

function readUpdate(source: Row, listing: OwnListing, { reader }: Tools): ComparedRow {
  const saved = valuesOf(listing);
  const reading = reader.read(source, { saved });
  takeCopies(reading.values, listing);
  if (listing.approved) keepPendingEdit(reading.values, saved, valuesOf(listing.approved));
  return Object.assign(reading, { saved, listingId: listing.id });
}

/** For a file that is sent whole again and again: only what has changed in it changes the listing. */
export function readResent(source: Row, listing: OwnListing, tools: Tools): ComparedRow {
  const reading = readUpdate(source, listing, tools);
  const { values, saved = values } = reading;
  if (changedColumns(saved, values).length === 0) return reading;
  const kept = keepMended(values, saved, {
    before: listing.lastImported,
    now: fileMarks(source, tools),
    isNew: (column) =>
      tools.cells.isCorrected(source, column) ||
      (!listing.lastImported && tools.cells.cellOf(source, column) !== ''),
  });
  const notes = reading.notes.filter(({ column }) => !kept.some((name) => name === column));
  return { ...reading, notes, keepsMended: kept.length > 0 };
}

/** Reads a row against the listing that it is, if the agent has one. */
export function compareRow(source: Row, match: RowMatch, tools: Tools): ComparedRow {
  const { placed, listing, fault, age } = match;
  if (placed) return readAgain(source, placed, tools);
  const readAgainst = tools.isFeed ? readResent : readUpdate;
  const reading = listing ? readAgainst(source, listing, tools) : tools.reader.read(source);
  if (fault) reading.faults.unshift(aboutReference(source, tools.cells, fault));
  const twin = listing || age ? undefined : findByValues(source, reading, tools);
  return twin ? readAgain(source, twin, tools) : reading;
}
