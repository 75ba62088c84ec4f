import type { Page, PageQuery } from '@agent-panel/validation/core';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Condition } from './filter-to-sql';
import { partsOf, type Scope } from './scope';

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

async function countOf<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
): Promise<number> {
  const { total } = await query
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)`.as('total'))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return total;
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

  return toPage(content, await countOf(query), paging);
}

/** `readPage` for one table's rows in a scope, of which the firm's part may be large. `sizes` are those of its parts, if known. */
export async function readScopedPage<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  scope: Scope,
  paging: PageQuery,
  sizes?: number[],
): Promise<Page<Row>> {
  if (!scope.firms) return readPage(query.where(scope.own), paging, (row) => row);

  const filled: Condition[] = [];
  let total = 0;
  for (const [index, part] of partsOf(scope).entries()) {
    const count = sizes?.[index] ?? (await countOf(query.where(part)));
    if (count > 0) filled.push(part);
    total += count;
  }
  const [start, end] = [paging.page * paging.size, (paging.page + 1) * paging.size];
  if (total <= start) return toPage([], total, paging);

  const firstIds = (part: Condition) =>
    sql`select id from ${query.where(part).clearSelect().select(sql.ref('id').as('id')).limit(end)} as part`;
  const candidates =
    filled.length === 1
      ? query.where(filled[0] as Condition)
      : query
          .clearWhere()
          .where(sql<boolean>`id in (${sql.join(filled.map(firstIds), sql` union all `)})`);
  const rows = await candidates.limit(paging.size).offset(start).execute();
  return toPage(rows as Row[], total, paging);
}
