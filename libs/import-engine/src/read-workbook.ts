import { phrase } from '@agent-panel/domain/core';
import { readXls, readXlsx, type Sheet } from 'hucre/xlsx';
import { FileRefusal } from './faults';
import { IMPORT_LIMITS } from './import-limits';
import { prepareWorkbook } from './prepare-workbook';
import { sheetRows } from './sheet-rows';
import { best, columnLetters, headerScore, toTable, type Grid } from './table';

/** One column past the limit, so that a sheet which is too wide is refused and not cut. */
const RANGE = `A1:${columnLetters(IMPORT_LIMITS.columns)}${IMPORT_LIMITS.lines}`;

/** The first byte of an .xls. */
const OLD_FORMAT_MARK = 0xd0;

async function readSheets(bytes: Uint8Array, isOldFormat = false): Promise<Sheet[]> {
  try {
    if (isOldFormat) return (await readXls(bytes)).sheets;
    return (await readXlsx(prepareWorkbook(bytes), { readStyles: true, range: RANGE })).sheets;
  } catch (error) {
    if (error instanceof FileRefusal) throw error;
    throw new FileRefusal(
      'This file cannot be read as an Excel workbook. Save it again as .xlsx or "CSV UTF-8", without a password.',
    );
  }
}

const isFilled = (values: Sheet['rows'][number]): boolean => values.some((value) => value !== null);
const isHidden = ({ hidden, veryHidden }: Sheet): boolean => Boolean(hidden || veryHidden);

function sheetScore({ rows }: Sheet): number {
  const top = rows.filter(isFilled).slice(0, IMPORT_LIMITS.headerSearch);
  return Math.max(0, ...top.map((values) => headerScore(values.map(String))));
}

/** Without a name, the visible sheet whose header looks most like a list of properties. */
export async function readWorkbook(bytes: Uint8Array, sheetName?: string): Promise<Grid> {
  const sheets = (await readSheets(bytes)).filter(({ rows }) => rows.some(isFilled));
  const visible = sheets.filter((sheet) => !isHidden(sheet));
  const chosen = sheetName
    ? sheets.find(({ name }) => name === sheetName)
    : (best(visible, sheetScore) ?? best(sheets, sheetScore));
  if (!chosen) {
    throw new FileRefusal(
      sheetName
        ? phrase('The workbook has no filled sheet named "{{sheetName}}".', { sheetName })
        : 'File cannot be empty',
    );
  }
  return toTable(sheetRows(chosen), {
    delimiter: null,
    sheet: chosen.name,
    sheets: sheets.map(({ name }) => name),
    hiddenSheets: sheets.filter(isHidden).map(({ name }) => name),
    hiddenColumns: chosen.columns?.flatMap((column, index) => (column.hidden ? index : [])),
  });
}

/** Every sheet of an .xlsx or an .xls, as text. For a file that is no table of properties. */
export async function readEverySheet(
  bytes: Uint8Array,
): Promise<{ name: string; rows: string[][] }[]> {
  const textOf = (value: unknown): string =>
    value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '').trim();
  return (await readSheets(bytes, bytes[0] === OLD_FORMAT_MARK)).map(({ name, rows }) => ({
    name,
    rows: rows.map((values) => Array.from(values, textOf)),
  }));
}
