import { sentences, phrase, type Message } from '@agent-panel/domain/core';
import type { Page, PageQuery } from '@agent-panel/validation/core';
import type { ImportRecord, PhotoCopy, UndoResult } from '@agent-panel/validation/import';
import type { Generated, SelectQueryBuilder } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Db, Tables } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { readPage } from '../../platform/search/read-page';
import { photoProgress } from './copied-photos';
import type { TaskContext } from './task-context';
import { properties } from './property-count';
import { removeAdded, revertUpdates } from './revert-import';

export interface ImportsTable extends Omit<
  ImportRecord,
  'id' | 'undoable' | 'revertible' | 'photos'
> {
  id: Generated<number>;
  agentId: number;
  fileKey: string;
  /** JSON: the values that were set for every row. */
  fixedValues: string;
  /** Null unless its linked photos are being or were copied. */
  photoState: Generated<PhotoCopy['state'] | null>;
  /** The id of the last listing whose photos have been tried. */
  photoCursor: Generated<number>;
}

declare module '../../platform/database/tables' {
  interface Tables {
    imports: ImportsTable;
  }
}

export const importsOf = (db: Db, agentId: number): SelectQueryBuilder<Tables, 'imports', object> =>
  db.selectFrom('imports').where('agentId', '=', agentId);

export async function listImports(
  db: Db,
  agentId: number,
  paging: PageQuery,
): Promise<Page<ImportRecord>> {
  const imports = importsOf(db, agentId)
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom('listings')
        .select(eb.fn.countAll<number>().as('total'))
        .whereRef('importId', '=', 'imports.id')
        .whereRef('untouchedSinceImport', '=', 'imports.id')
        .as('undoable'),
    )
    .select((eb) =>
      eb
        .selectFrom('listingEvents')
        .innerJoin('listings', 'listings.id', 'listingEvents.listingId')
        .select(eb.fn.countAll<number>().as('total'))
        .whereRef('listingEvents.importId', '=', 'imports.id')
        .whereRef('untouchedSinceImport', '=', 'imports.id')
        .as('revertible'),
    )
    .where((eb) => eb.or([eb('created', '>', 0), eb('updated', '>', 0)]))
    .orderBy('id', 'desc');
  const page = await readPage(imports, paging, (row) => row);
  const content = page.content.map(async (row) => ({
    ...row,
    undoable: row.undoable ?? 0,
    revertible: row.revertible ?? 0,
    photos: await photoProgress(db, row),
  }));
  return { ...page, content: await Promise.all(content) };
}

export async function undoImport(
  { db, takeWriteTurn }: TaskContext,
  { caller, id }: { caller: Caller; id: number },
): Promise<Omit<UndoResult, 'message'> & { message: Message }> {
  const own = await importsOf(db, caller.id)
    .select(['undoneAt', 'created', 'updated', 'reverted'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!own) throw notFound('Import');

  await takeWriteTurn();
  return db.transaction().execute(async (transaction) => {
    const removed = await removeAdded(transaction, id, caller);
    const reverted = await revertUpdates(transaction, id, caller);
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
    const message = sentences([
      own.created > 0 && phrase('{{value}} removed.', { value: properties(removed) }),
      kept > 0 &&
        phrase('{{value}} kept: edited or reviewed since the import.', { value: properties(kept) }),
      own.updated > 0 &&
        phrase('{{value}} put back as before the import.', { value: properties(reverted) }),
      stay > 0 &&
        phrase('The changes that it made to {{value}} stay.', { value: properties(stay) }),
    ]);
    return { message, removed, kept, reverted };
  });
}
