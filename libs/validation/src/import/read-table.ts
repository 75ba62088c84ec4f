import { readCsv } from './read-csv';
import { readWorkbook } from './read-workbook';
import type { Table } from './table';

/** Throws `FileRefusal`, and nothing else, whatever the bytes. */
export async function readTable(
  file: { name: string; bytes: Uint8Array },
  sheet?: string,
): Promise<Table> {
  return /\.xlsx$/i.test(file.name) ? readWorkbook(file.bytes, sheet) : readCsv(file.bytes);
}
