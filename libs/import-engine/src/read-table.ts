import { readFeed } from './feeds/read-feed';
import { isCardFile, isFeedFile } from './import-limits';
import { readCards } from './read-cards';
import { readCsv } from './read-csv';
import { readWorkbook } from './read-workbook';
import { fileKeyOf } from './row-keys';
import type { Table } from './table';

/** Throws `FileRefusal`, and nothing else, whatever the bytes. */
export async function readTable(
  { name, bytes }: { name: string; bytes: Uint8Array },
  sheet?: string,
): Promise<Table> {
  const readText = isFeedFile(name) ? readFeed : isCardFile(name) ? readCards : readCsv;
  const grid = /\.xlsx$/i.test(name) ? await readWorkbook(bytes, sheet) : readText(bytes);
  return { ...grid, key: fileKeyOf(bytes, grid.sheet) };
}
