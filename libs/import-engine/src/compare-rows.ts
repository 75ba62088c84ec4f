import { phrase, said, type Message } from '@agent-panel/domain/core';
import type { ColumnName, ListingValues } from './columns';
import type { Remark } from './faults';
import { aboutRow } from './file-notes';
import type { ReadOptions } from './import-schemas';
import type { KnownRows } from './known-rows';
import type { ReferenceMatch } from './match-references';
import { changedColumns, takeCopies, valuesOf, type OwnListing } from './own-listings';
import type { RowCells } from './row-cells';
import type { RowReader, RowReading } from './row-reader';
import type { Row } from './table';

export interface ComparedRow extends RowReading {
  saved?: ListingValues;
}

/** `placed` is the listing that this row of this file made before. */
export type RowMatch = ReferenceMatch & { placed?: OwnListing };

interface Tools {
  cells: RowCells;
  reader: RowReader;
  known: KnownRows;
  options: ReadOptions;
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
  const reading = isContinued ? whole : byTyping();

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
  return Object.assign(reading, { saved });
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

/** Reads a row against the listing that it is, if the agent has one. */
export function compareRow(source: Row, match: RowMatch, tools: Tools): ComparedRow {
  if (match.placed) return readAgain(source, match.placed, tools);
  const saved = match.listing && valuesOf(match.listing);
  const reading = tools.reader.read(source, { saved });
  if (match.listing) takeCopies(reading.values, match.listing);
  if (match.fault) reading.faults.unshift(aboutReference(source, tools.cells, match.fault));
  const twin = saved || match.age ? undefined : findByValues(source, reading, tools);
  return twin ? readAgain(source, twin, tools) : Object.assign(reading, { saved });
}
