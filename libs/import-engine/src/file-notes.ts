import { phrase, said, type Message } from '@agent-panel/domain/core';
import { COLUMN_NAMES, isPrivate, isStored, type ColumnName } from './columns';
import { counted, type Remark } from './faults';
import { isNotesHeader } from './header-names';
import { holdsOurIds, isId, takesIds } from './match-columns';
import type { RowCells } from './row-cells';
import type { Row, Table } from './table';

export const aboutRow = ({ number }: Row, message: Message): Remark => ({
  row: number,
  column: null,
  value: '',
  ...said(message),
});

/** What is said once of a workbook or of a column, and not of each row. */
export function fileNotes(table: Table, rows: Row[], cells: RowCells): Remark[] {
  const { header, sheet, hiddenSheets = [], hiddenColumns = [] } = table;
  const notes = hiddenSheets.map((name) =>
    aboutRow(
      header,
      name === sheet
        ? phrase('The sheet "{{name}}" is hidden in the workbook, and was read.', { name })
        : phrase('The hidden sheet "{{name}}" was not read.', { name }),
    ),
  );

  function noteFirst(
    column: ColumnName,
    applies: (row: Row) => unknown,
    message: (more: number) => Message,
  ): void {
    const [first, ...others] = rows.filter(applies);
    if (!first) return;
    const value = cells.cellOf(first, column);
    notes.push({ row: first.number, column, value, ...said(message(others.length)) });
  }

  for (const column of COLUMN_NAMES.filter((name) => !isStored(name))) {
    noteFirst(
      column,
      (row) => cells.cellOf(row, column),
      (more) =>
        more > 0
          ? phrase(
              'This value is ignored, here and in {{value}} more: the site keeps {{column}} itself.',
              { value: counted(more), column },
            )
          : phrase('This value is ignored: the site keeps {{column}} itself.', { column }),
    );
  }
  for (const [column, index] of cells.places) {
    noteFirst(
      column,
      (row) => row.merged?.includes(index),
      () => 'Merged cells in this column give their value to each of their rows.',
    );
    if (hiddenColumns.includes(index)) {
      noteFirst(
        column,
        (row) => cells.inFile(row, column),
        () => 'This column is hidden in the workbook, and was read.',
      );
    }
    if (!isPrivate(column) && isNotesHeader(header.cells[index] ?? '')) {
      noteFirst(
        column,
        (row) => cells.inFile(row, column),
        () => 'This column looks like private notes, and everyone will be able to read it.',
      );
    }
    if (takesIds(column) && !holdsOurIds(table, column, index)) {
      noteFirst(
        column,
        (row) => !cells.isTyped(row, column) && isId(cells.inFile(row, column)),
        () =>
          "The numbers in this column were read as this site's ids. Another system's ids mean other things: use names.",
      );
    }
  }
  return notes;
}
