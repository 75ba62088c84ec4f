import { nameKey } from './cell-text';
import { findColumn, type Row, type Table } from './table';

/** Columns that fill no field, but say how a row is to be read. They are found by their headers alone. */
const SIDE_COLUMNS = {
  agentEmail: ['Agent Email', 'Listing Agent Email', 'بريد الوكيل'],
  city: ['City', 'المدينة'],
  emirate: ['Emirate', 'الإمارة'],
  currency: ['Currency', 'العملة'],
  hidePrice: ['Hide Price', 'Price on Application', 'Price on Request', 'POA'],
};

export type SideColumn = keyof typeof SIDE_COLUMNS;

export const isSideHeader = (header: string): boolean =>
  Object.values(SIDE_COLUMNS).some((names) =>
    names.some((name) => nameKey(name) === nameKey(header)),
  );

export const findSideColumn = (table: Table, column: SideColumn): number | undefined =>
  SIDE_COLUMNS[column].map((header) => findColumn(table, header)).find(Boolean)?.index;

/** Gives each row's text in that column, or an empty one. */
export function createSideReader(table: Table, column: SideColumn): (row: Row) => string {
  const index = findSideColumn(table, column) ?? -1;
  return ({ cells }) => cells[index] ?? '';
}
