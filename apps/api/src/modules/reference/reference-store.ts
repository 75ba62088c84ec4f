import {
  foldForSearch,
  REFERENCE_LISTS,
  type Area,
  type ReferenceItem,
  type ReferenceListName,
} from '@agent-panel/domain/core';
import type { Page, SearchQuery } from '@agent-panel/validation/core';
import type { Db } from '../../platform/database/tables';
import { filterToSql, type FilterFields } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';

export interface ReferenceItemsTable {
  list: string;
  id: number;
  name: string;
  searchName: string;
  description: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    referenceItems: ReferenceItemsTable;
  }
}

const FIELDS: FilterFields = {
  id: { column: 'id', type: 'integer' },
  name: { column: 'searchName', type: 'folded' },
};

function toRow(list: string, item: ReferenceItem & Partial<Area>): ReferenceItemsTable {
  const { id, name, emirate = null } = item;
  return { list, id, name, searchName: foldForSearch(name), description: emirate };
}

export const areaItem = (area: ReferenceItem & Partial<Area>): ReferenceItemsTable =>
  toRow('areas', area);

/** Runs at every start, so that a new version's additions reach an existing database. */
export async function storeReferenceLists(db: Db): Promise<void> {
  const rows = Object.entries(REFERENCE_LISTS).flatMap(([list, items]) =>
    items.map((item) => toRow(list, item)),
  );
  await db
    .insertInto('referenceItems')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['list', 'id']).doUpdateSet((eb) => ({
        name: eb.ref('excluded.name'),
        searchName: eb.ref('excluded.searchName'),
        description: eb.ref('excluded.description'),
      })),
    )
    .execute();
}

export function searchReferenceList(
  db: Db,
  list: ReferenceListName,
  query: SearchQuery,
): Promise<Page<ReferenceItem>> {
  const items = db
    .selectFrom('referenceItems')
    .select(['id', 'name', 'description'])
    .where('list', '=', list)
    .where(filterToSql(query.search, FIELDS))
    .orderBy('id');
  return readPage(items, query, (item) => ({ ...item, imageURL: null }));
}
