import readExcelFile, { type Sheet } from 'read-excel-file/universal';
import { unambiguous } from './cell-text';
import { FileRefusal } from './faults';
import { IMPORT_LIMITS } from './import-limits';
import { prepareWorkbook } from './prepare-workbook';
import { addRow, best, headerScore, toTable, type Row, type Table } from './table';

function cellText(cell: unknown): string {
  // The reader puts a day at midnight UTC. A spreadsheet shows 15 digits of a number.
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? String(cell);
  if (typeof cell === 'number') return unambiguous(Number(cell.toPrecision(15)));
  return String(cell ?? '').replace(/\r\n?/g, '\n');
}

async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    return await readExcelFile(new Blob([prepareWorkbook(bytes)]));
  } catch (error) {
    if (error instanceof FileRefusal) throw error;
    throw new FileRefusal(
      'This file cannot be read as an Excel workbook. Save it again as .xlsx or "CSV UTF-8", without a password.',
    );
  }
}

const sheetScore = ({ data }: Sheet): number =>
  Math.max(
    0,
    ...data.slice(0, IMPORT_LIMITS.headerSearch).map((row) => headerScore(row.map(cellText))),
  );

/** Without a name, the sheet whose header looks most like a list of properties. */
export async function readWorkbook(bytes: Uint8Array, sheetName?: string): Promise<Table> {
  const sheets = (await readSheets(bytes)).filter(({ data }) => data.length > 0);
  const chosen = sheetName
    ? sheets.find(({ sheet }) => sheet === sheetName)
    : best(sheets, sheetScore);
  if (!chosen) {
    throw new FileRefusal(
      sheetName ? `The workbook has no filled sheet named "${sheetName}".` : 'File cannot be empty',
    );
  }
  const rows: Row[] = [];
  chosen.data.forEach((cells, index) => addRow(rows, index + 1, cells.map(cellText)));
  return toTable(rows, {
    delimiter: null,
    sheet: chosen.sheet,
    sheets: sheets.map(({ sheet }) => sheet),
  });
}
