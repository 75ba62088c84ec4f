import type { Cell, Sheet } from 'hucre/xlsx';
import { IMPORT_LIMITS } from './import-limits';
import { createValueShower } from './shown-value';
import { addRow, type Row } from './table';

function linkOf({ hyperlink, formula = '' }: Cell): string | undefined {
  // One with a location leads to another cell.
  const target = hyperlink?.location ? undefined : hyperlink?.target;
  return target ?? /^HYPERLINK\("([^"]+)"\s*[,)]/i.exec(formula)?.[1];
}

/** A cell that is merged down shows its value beside each of its rows. */
function spreadMerges(rows: Row[], { merges = [] }: Sheet): void {
  const byNumber = new Map(rows.map((row) => [row.number, row]));
  const lastNumber = rows.at(-1)?.number ?? 0;
  for (const { startRow, endRow, startCol: index } of merges) {
    const top = byNumber.get(startRow + 1);
    const text = top?.cells[index];
    if (!text) continue;
    const link = top.links?.[index];
    for (let number = top.number + 1; number <= Math.min(endRow + 1, lastNumber); number++) {
      const row = byNumber.get(number);
      if (!row) continue;
      while (row.cells.length < index) row.cells.push('');
      row.cells[index] = text;
      (row.merged ??= []).push(index);
      if (link) (row.links ??= {})[index] = link;
    }
  }
}

/** A sheet's filled rows, as they are shown. */
export function sheetRows(sheet: Sheet): Row[] {
  const show = createValueShower();
  const rows: Row[] = [];
  sheet.rows.forEach((values, rowIndex) => {
    let links: Row['links'];
    const texts = values.map((value, index) => {
      if (value === null) return '';
      const cell = sheet.cells?.get(`${rowIndex},${index}`);
      const link = cell && linkOf(cell);
      if (link) (links ??= {})[index] = link.slice(0, IMPORT_LIMITS.cellLength);
      return show(value, cell?.style?.numFmt);
    });
    const row = addRow(rows, rowIndex + 1, texts);
    if (row) Object.assign(row, { links, isHidden: sheet.rowDefs?.get(rowIndex)?.hidden });
  });
  spreadMerges(rows, sheet);
  return rows;
}
