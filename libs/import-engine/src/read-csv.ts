import { phrase } from '@agent-panel/domain/core';
import Papa from 'papaparse';
import { FileRefusal } from './faults';
import { IMPORT_LIMITS } from './import-limits';
import { addRow, best, headerScore, toTable, type Grid, type Row } from './table';

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 64 * 1024;

const SAVE_AGAIN = 'Save it as "CSV UTF-8" or as .xlsx, and try again.';

/** Meta's downloads and Excel's "Unicode text" are UTF-16, and begin with a mark that says so. */
const MARKED_ENCODINGS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(MARKED_ENCODINGS[bytes.subarray(0, 2).join()] ?? 'utf-8', {
      fatal: true,
    }).decode(bytes);
  } catch {
    throw new FileRefusal(
      phrase('This file is not UTF-8 text. {{limit}}', { limit: phrase(SAVE_AGAIN) }),
    );
  }
}

/** Papa Parse's own guess wants rows of equal width, which a title above the header spoils. */
function chooseDelimiter(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const score = (delimiter: string): number => {
    const rows = Papa.parse<string[]>(sample, {
      delimiter,
      newline: '\n',
      skipEmptyLines: true,
    }).data.slice(0, IMPORT_LIMITS.headerSearch);
    const widths = rows.map(({ length }) => length).sort((a, b) => a - b);
    const known = Math.max(0, ...rows.map(headerScore));
    return known * SAMPLE_LENGTH + (widths[Math.floor((widths.length - 1) / 2)] ?? 0);
  };
  return best(DELIMITERS, score) ?? ',';
}

export function readCsv(bytes: Uint8Array): Grid {
  const whole = decode(bytes).replace(/\r\n?/g, '\n');
  // Excel obeys this line and does not show it, so it has no row number.
  const [hint = '', , declared] = /^("?)sep=([,;\t|])\1[,;\t|]*\n/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  if (text.includes('\0')) {
    throw new FileRefusal(
      phrase('This file has null characters, which text does not. {{limit}}', {
        limit: phrase(SAVE_AGAIN),
      }),
    );
  }
  const delimiter = declared ?? chooseDelimiter(text);

  const rows: Row[] = [];
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      number += 1;
      if (errors.length > 0) {
        throw new FileRefusal(
          phrase(
            'Row {{number}} has a cell that starts with a quotation mark (") and does not end with one. Close the quotation, and write a quotation mark inside it twice.',
            { number },
          ),
        );
      }
      addRow(rows, number, data);
    },
  });
  return toTable(rows, { delimiter, sheet: null, sheets: [] });
}
