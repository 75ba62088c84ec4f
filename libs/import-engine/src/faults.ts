import type { ColumnName } from './columns';

/** Something to say about a cell or, without a column, about a whole row. */
export interface Remark {
  /** As a spreadsheet numbers it. */
  row: number;
  column: ColumnName | null;
  value: string;
  message: string;
}

/** The file as a whole cannot be read. The message is meant for the agent. */
export class FileRefusal extends Error {}

export const counted = (count: number): string => count.toLocaleString('en');

export function describeRemark({ row, column, value, message }: Remark): string {
  const shown = value.length > 40 ? `${value.slice(0, 40)}…` : value;
  const place = column ? `${row}, ${column}` : row;
  return shown ? `Row ${place} "${shown}": ${message}` : `Row ${place}: ${message}`;
}
