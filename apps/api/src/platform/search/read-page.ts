import type { Page, PageQuery } from '@agent-panel/validation/core';
import { sql, type SelectQueryBuilder } from 'kysely';

export function toPage<Item>(
  content: Item[],
  totalElements: number,
  { page, size }: PageQuery,
): Page<Item> {
  const totalPages = Math.ceil(totalElements / size);
  return {
    content,
    number: page,
    size,
    totalElements,
    totalPages,
    numberOfElements: content.length,
    first: page === 0,
    last: page >= totalPages - 1,
    empty: content.length === 0,
  };
}

/** One page of an ordered query, with the count of all its rows: at most two statements, whatever the size. */
export async function readPage<Schema, Table extends keyof Schema, Row, Item>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  paging: PageQuery,
  present: (row: Row) => Item,
): Promise<Page<Item>> {
  const rows = await query
    .limit(paging.size)
    .offset(paging.page * paging.size)
    .execute();
  const content = (rows as Row[]).map(present);
  const isLast = rows.length < paging.size && (rows.length > 0 || paging.page === 0);
  if (isLast) return toPage(content, paging.page * paging.size + rows.length, paging);

  const { total } = await query
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)`.as('total'))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return toPage(content, total, paging);
}
