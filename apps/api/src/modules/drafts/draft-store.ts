import { foldForSearch, phrase } from '@agent-panel/domain/core';
import {
  MAX_DRAFTS,
  type Draft,
  type DraftInput,
  type DraftQuery,
} from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import type { Db } from '../../platform/database/tables';
import { HttpError, notFound } from '../../platform/http/http-error';
import { containsText } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { holdOwners } from '../firms';

/** Apart from listings, so that no count, queue, export or public page can take one for a listing. */
export interface DraftsTable {
  /** The agency's own account while it waits in the firm's queue. */
  agentId: number;
  /** The firm in which it was begun, and with which it stays. */
  firmId: number | null;
  id: string;
  version: number;
  updatedAt: string;
  searchText: string;
  /** JSON: the form's values. */
  content: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    drafts: DraftsTable;
  }
}

type DraftKey = Pick<DraftsTable, 'agentId' | 'id'>;

const present = (row: DraftsTable): Draft => ({
  ...row,
  values: JSON.parse(row.content) as Draft['values'],
});

/** PostgreSQL cannot store a null character, and unfinished text is not refused for one. */
const storable = (text: string): string => text.replaceAll('\0', '');

export function searchDrafts(db: Db, agentId: number, query: DraftQuery): Promise<Page<Draft>> {
  const drafts = db
    .selectFrom('drafts')
    .selectAll()
    .where('agentId', '=', agentId)
    .where(containsText('searchText', storable(query.q ?? '')))
    .orderBy('updatedAt', 'desc')
    .orderBy('id');
  return readPage(drafts, query, present);
}

export async function readDraft(db: Db, key: DraftKey): Promise<Draft> {
  return present(
    await db
      .selectFrom('drafts')
      .selectAll()
      .where((eb) => eb.and(key))
      .executeTakeFirstOrThrow(() => notFound('Draft')),
  );
}

async function requireRoom(db: Db, agentId: number): Promise<void> {
  const { total } = await db
    .selectFrom('drafts')
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .where('agentId', '=', agentId)
    .executeTakeFirstOrThrow();
  if (total >= MAX_DRAFTS)
    throw new HttpError(
      409,
      phrase('You can keep at most {{limit}} drafts. Please delete one.', { limit: MAX_DRAFTS }),
    );
}

export async function saveDraft(
  db: Db,
  key: DraftKey,
  { values, version }: DraftInput,
): Promise<Draft> {
  const { name, reference, permitNumber, address } = values;
  const columns = {
    version: version + 1,
    updatedAt: new Date().toISOString(),
    searchText: [name, reference, permitNumber, address]
      .map((text) => foldForSearch(storable(text ?? '')))
      .join('\n'),
    content: JSON.stringify(values),
  };
  if (version === 0) await requireRoom(db, key.agentId);

  const saved = await (version === 0
    ? db
        .insertInto('drafts')
        .values({ ...key, ...columns, firmId: (await holdOwners(db, key.agentId)).firmId })
        .onConflict((conflict) => conflict.doNothing())
        .returningAll()
        .executeTakeFirst()
    : db
        .updateTable('drafts')
        .set(columns)
        .where((eb) => eb.and({ ...key, version }))
        .returningAll()
        .executeTakeFirst());
  // A repeat of the last save, whose answer was lost, finds its own content there.
  const stored =
    saved ??
    (await db
      .selectFrom('drafts')
      .selectAll()
      .where((eb) => eb.and({ ...key, version: columns.version, content: columns.content }))
      .executeTakeFirst());
  if (stored) return present(stored);
  const message = 'This draft has been changed, submitted or deleted since you opened it.';
  throw new HttpError(409, message, [{ field: 'version', message }]).withCode('stale-version');
}

/** Returns whether there was one. */
export async function deleteDraft(db: Db, key: DraftKey): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('drafts')
    .where((eb) => eb.and(key))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}
