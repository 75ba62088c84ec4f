import { messageOf, phrase, PhrasedError, type Said, type Phrase } from '@agent-panel/domain/core';
import type { ColumnName } from './columns';

/** Something to say about a cell or, without a column, about a whole row. */
export interface Remark extends Said {
  /** As a spreadsheet numbers it. */
  row: number;
  column: ColumnName | null;
  value: string;
}

/** The file as a whole cannot be read. The message is meant for the agent. */
export class FileRefusal extends PhrasedError {}

export const counted = (count: number): string => count.toLocaleString('en');

export function remarkPhrase({ row, column, value, ...words }: Remark): Phrase {
  const message = phrase(messageOf(words));
  const shown = value.length > 40 ? `${value.slice(0, 40)}…` : value;
  const place = column ? `${row}, ${column}` : row;
  return shown
    ? phrase('Row {{place}} "{{shown}}": {{message}}', { place, shown, message })
    : phrase('Row {{place}}: {{message}}', { place, message });
}
