import { phrase } from '@agent-panel/domain/core';
import type { ComparedRow, Tools } from './compare-rows';
import { counted, type Remark } from './faults';
import { aboutRow } from './file-notes';
import type { OwnListing } from './own-listings';
import { pairSameUnits } from './same-unit';
import type { Row } from './table';

/** The rows that name no listing and equal none, each with the listing that is the same property. */
export function findSameUnits(
  rows: Row[],
  readings: Map<Row, ComparedRow>,
  own: OwnListing[],
  { known, options, cells }: Tools,
): Map<Row, OwnListing> {
  const free = own.filter((listing) => !known.isClaimed(listing));
  if (options.addSameUnits || free.length === 0) return new Map();
  const unmatched = new Map<OwnListing, Row>();
  for (const row of rows) {
    const { values, saved, faults } = readings.get(row) ?? {};
    if (values && !saved && !faults?.length && !cells.cellOf(row, 'reference'))
      unmatched.set(values, row);
  }
  const pairs = pairSameUnits([...unmatched.keys()], free);
  return new Map(
    [...unmatched].flatMap(([values, row]) => {
      const listing = pairs.get(values);
      return listing ? [[row, listing] as const] : [];
    }),
  );
}

export function mendedNotes(readings: Map<Row, ComparedRow>): Remark[] {
  const [first, ...others] = [...readings].flatMap(([row, { keepsMended }]) =>
    keepsMended ? row : [],
  );
  if (!first) return [];
  const message = phrase(
    'These listings keep what was changed here, since the file has nothing new on it. Rows: {{rows}}.',
    { rows: counted(others.length + 1) },
  );
  return [aboutRow(first, message)];
}
