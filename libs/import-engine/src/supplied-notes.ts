import { phrase, readAddress, said, type Message } from '@agent-panel/domain/core';
import type { ListingValues, StoredColumn } from './columns';
import { counted, type Remark } from './faults';
import type { ReadRow } from './row-outcomes';

type Rule = [
  column: StoredColumn,
  applies: (values: ListingValues) => unknown,
  message: (rows: string) => Message,
];

const RULES: Rule[] = [
  [
    'amount',
    ({ hiddenPrice }) => hiddenPrice,
    (rows) =>
      phrase(
        'The file hides these prices. They show as "Price on request", and are kept in the private details. Rows: {{rows}}.',
        { rows },
      ),
  ],
  [
    'name',
    ({ supplied }) => supplied?.includes('name'),
    (rows) => phrase('The file has no titles, so they were composed. Rows: {{rows}}.', { rows }),
  ],
  [
    'areaId',
    ({ supplied }) => supplied?.includes('areaId'),
    (rows) =>
      phrase(
        'The community, and any sub-community and tower, were read from the address. Rows: {{rows}}.',
        { rows },
      ),
  ],
  [
    'address',
    ({ areaId, address, projectIdOfThis }) =>
      !areaId && !projectIdOfThis && readAddress(address ?? '').emirate,
    (rows) =>
      phrase(
        "This address names no community in the site's list, so the area filter will miss it. Rows: {{rows}}.",
        { rows },
      ),
  ],
];

/** The value that a note on this column quotes, where that is another's. */
const SHOWN: Partial<Record<StoredColumn, StoredColumn>> = {
  areaId: 'address',
  amount: 'hiddenPrice',
};

/** Said once, at the first such row: a note for each would bury the others. */
export function suppliedNotes(rows: ReadRow[]): Remark[] {
  const written = rows.filter(
    ({ outcome, changed }) =>
      outcome === 'new' || (outcome === 'update' && changed?.includes('address')),
  );
  return RULES.flatMap(([column, applies, message]) => {
    const found = written.filter(({ values }) => applies(values));
    const [first] = found;
    if (!first) return [];
    const value = String(first.values[SHOWN[column] ?? column] ?? '');
    return { row: first.source.number, column, value, ...said(message(counted(found.length))) };
  });
}
