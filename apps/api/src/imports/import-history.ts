import type { Page, PageQuery } from '@agent-panel/validation';
import type { ImportRecord, UndoResult } from '@agent-panel/validation/import';
import type { Expression, ExpressionBuilder, Generated, SqlBool } from 'kysely';
import type { Db, Tables } from '../database/tables';
import { notFound } from '../http/http-error';
import { readPage } from '../search/read-page';
import { AS_IMPORTED, revertChanges } from './import-changes';
import type { JobContext } from './job-context';
import { properties } from './property-count';

export interface ImportsTable extends Omit<ImportRecord, 'id' | 'undoable' | 'revertible'> {
  id: Generated<number>;
  agentId: number;
  fileKey: string;
  /** JSON: the values that were set for every row. */
  fixedValues: string;
}

/** Untouched since it was added, or brought back to that by undoing a later import. */
function isAsImported(eb: ExpressionBuilder<Tables, 'listings'>): Expression<SqlBool> {
  const restored = eb
    .selectFrom('importChanges')
    .select('listingId')
    .whereRef('listingId', '=', 'listings.id')
    .whereRef('importChanges.version', '=', 'listings.version')
    .where('previous', 'is', null);
  return eb.or([eb('listings.version', '=', AS_IMPORTED), eb.exists(restored)]);
}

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
        .where(isAsImported)
        .as('undoable'),
    )
    .select((eb) =>
      eb
        .selectFrom('importChanges')
        .innerJoin('listings', 'listings.id', 'importChanges.listingId')
        .select(eb.fn.countAll<number>().as('total'))
        .whereRef('importChanges.importId', '=', 'imports.id')
        .whereRef('importChanges.version', '=', 'listings.version')
        .where('previous', 'is not', null)
        .as('revertible'),
    )
    .where('agentId', '=', agentId)
    .where((eb) => eb.or([eb('created', '>', 0), eb('updated', '>', 0)]))
    .orderBy('id', 'desc');
  return readPage(imports, paging, (row) => ({
    ...row,
    undoable: row.undoable ?? 0,
    revertible: row.revertible ?? 0,
  }));
}

export async function undoImport(
  { db, takeWriteTurn }: JobContext,
  { agentId, id }: { agentId: number; id: number },
): Promise<UndoResult> {
  const own = await db
    .selectFrom('imports')
    .select(['undoneAt', 'created', 'updated', 'reverted'])
    .where('id', '=', id)
    .where('agentId', '=', agentId)
    .executeTakeFirst();
  if (!own) throw notFound('Import');

  await takeWriteTurn();
  return db.transaction().execute(async (transaction) => {
    const { numDeletedRows } = await transaction
      .deleteFrom('listings')
      .where('importId', '=', id)
      .where(isAsImported)
      .executeTakeFirstOrThrow();
    const removed = Number(numDeletedRows);
    const reverted = await revertChanges(transaction, id);
    const stay = own.updated - own.reverted - reverted;
    await transaction
      .updateTable('imports')
      .set((eb) => ({
        undoneAt: own.undoneAt ?? new Date().toISOString(),
        removed: eb('removed', '+', removed),
        reverted: eb('reverted', '+', reverted),
      }))
      .where('id', '=', id)
      .execute();
    const { kept } = await transaction
      .selectFrom('listings')
      .select((eb) => eb.fn.countAll<number>().as('kept'))
      .where('importId', '=', id)
      .executeTakeFirstOrThrow();
    const sentences = [
      own.created > 0 && `${properties(removed)} removed.`,
      kept > 0 && `${properties(kept)} kept: edited or reviewed since the import.`,
      own.updated > 0 && `${properties(reverted)} put back as before the import.`,
      stay > 0 && `The changes that it made to ${properties(stay)} stay.`,
    ];
    return { message: sentences.filter(Boolean).join(' '), removed, kept, reverted };
  });
}
