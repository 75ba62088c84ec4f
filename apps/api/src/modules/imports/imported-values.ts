import type { FileMarks } from '@agent-panel/validation/import';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';

/** What a file said of a listing, so that its next sending changes only what is new in it. */
interface ImportedValuesTable {
  listingId: number;
  importId: number;
  /** JSON: `FileMarks`. */
  marks: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    importedValues: ImportedValuesTable;
  }
}

/** Of a listing that an import changes, or of the row from which it adds one. */
export interface KeptMarks {
  listingId: number | undefined;
  row: number;
  marks: string;
}

const ROWS_PER_STATEMENT = 500;

/** Call it once the import's new listings are stored. */
export async function storeMarks(trx: Db, importId: number, kept: KeptMarks[]): Promise<void> {
  if (kept.length === 0) return;
  const added = await trx
    .selectFrom('listings')
    .select(['id', 'importRow'])
    .where('importId', '=', importId)
    .execute();
  const idByRow = new Map(added.map(({ id, importRow }) => [importRow, id]));
  const rows = kept.flatMap(({ row, listingId = idByRow.get(row), marks }) =>
    listingId ? { listingId, importId, marks } : [],
  );
  for (const batch of inBatches(rows, ROWS_PER_STATEMENT))
    await trx.insertInto('importedValues').values(batch).execute();
}

/** By listing, from its last import that was not undone. */
export async function lastImportedOf(
  db: Db,
  listingIds: number[],
): Promise<Map<number, FileMarks>> {
  const rows = await db
    .selectFrom('importedValues as newest')
    .select(['listingId', 'marks'])
    .where('listingId', 'in', listingIds)
    .where('importId', '=', (eb) =>
      eb
        .selectFrom('importedValues')
        .innerJoin('imports', 'imports.id', 'importedValues.importId')
        .select(({ fn }) => fn.max('importedValues.importId').as('importId'))
        .whereRef('importedValues.listingId', '=', 'newest.listingId')
        .where('undoneAt', 'is', null),
    )
    .execute();
  return new Map(rows.map(({ listingId, marks }) => [listingId, JSON.parse(marks) as FileMarks]));
}
