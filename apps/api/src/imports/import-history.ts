import type { Page, PageQuery } from '@agent-panel/validation';
import type { ImportRecord, UndoResult } from '@agent-panel/validation/import';
import type { Generated } from 'kysely';
import type { Db } from '../database/tables';
import { notFound } from '../http/http-error';
import { readPage } from '../search/read-page';
import type { JobContext } from './job-context';
import { properties } from './property-count';

export interface ImportsTable extends Omit<ImportRecord, 'id' | 'undoable'> {
  id: Generated<number>;
  agentId: number;
  fileKey: string;
}

/** Every edit and review raises a listing's version. */
const AS_IMPORTED = 1;

export function listImports(
  db: Db,
  agentId: number,
  paging: PageQuery,
): Promise<Page<ImportRecord>> {
  const imports = db
    .selectFrom('imports')
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom('listings')
        .select(eb.fn.countAll<number>().as('total'))
        .whereRef('importId', '=', 'imports.id')
        .where('version', '=', AS_IMPORTED)
        .as('undoable'),
    )
    .where('agentId', '=', agentId)
    .where((eb) => eb.or([eb('created', '>', 0), eb('updated', '>', 0)]))
    .orderBy('id', 'desc');
  return readPage(imports, paging, (row) => ({ ...row, undoable: row.undoable ?? 0 }));
}

export async function undoImport(
  { db, takeWriteTurn }: JobContext,
  { agentId, id }: { agentId: number; id: number },
): Promise<UndoResult> {
  const own = await db
    .selectFrom('imports')
    .select(['undoneAt', 'updated'])
    .where('id', '=', id)
    .where('agentId', '=', agentId)
    .executeTakeFirst();
  if (!own) throw notFound('Import');

  await takeWriteTurn();
  return db.transaction().execute(async (transaction) => {
    const { numDeletedRows } = await transaction
      .deleteFrom('listings')
      .where('importId', '=', id)
      .where('version', '=', AS_IMPORTED)
      .executeTakeFirstOrThrow();
    const removed = Number(numDeletedRows);
    await transaction
      .updateTable('imports')
      .set((eb) => ({
        undoneAt: own.undoneAt ?? new Date().toISOString(),
        removed: eb('removed', '+', removed),
      }))
      .where('id', '=', id)
      .execute();
    const { kept } = await transaction
      .selectFrom('listings')
      .select((eb) => eb.fn.countAll<number>().as('kept'))
      .where('importId', '=', id)
      .executeTakeFirstOrThrow();
    const sentences = [
      `${properties(removed)} removed.`,
      kept > 0 && `${properties(kept)} kept: edited or reviewed since the import.`,
      own.updated > 0 && `The changes that it made to ${properties(own.updated)} stay.`,
    ];
    return { message: sentences.filter(Boolean).join(' '), removed, kept };
  });
}
