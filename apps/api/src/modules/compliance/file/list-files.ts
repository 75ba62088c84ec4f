import { bookOf, type Affiliated } from '@agent-panel/domain/core';
import { OPEN_STAGES, type FileFilter } from '@agent-panel/domain/deals';
import type { Page } from '@agent-panel/validation/core';
import type { FileRow, DealFilesQuery } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import type { Condition } from '../../../platform/search/filter-to-sql';
import { readPage } from '../../../platform/search/read-page';
import { inBook } from '../keepers';
import { NOT_LET_GO } from '../screening/hits';
import { isDue } from './let-go';
import { loadFile } from './load-file';

const withFile = (which: Condition): Condition =>
  sql`deals.id in (select "dealId" from "dealFiles" where ${which})`;

const waiting = (): Record<Exclude<FileFilter, 'all'>, Condition> => ({
  hits: sql`deals.id in (select "dealId" from "screeningHits" where state = 'open')`,
  'sign-off': sql`(stage in (${sql.join(OPEN_STAGES)}) and ${withFile(sql`"isAsked" = 1`)})`,
  report: withFile(sql`"needsReport" = 1 and "reportReference" is null`),
  due: isDue(),
});

/** The newest first. */
export async function listFiles(
  db: Db,
  caller: Affiliated,
  query: DealFilesQuery,
): Promise<Page<FileRow>> {
  const conditions = waiting();
  const deals = db
    .selectFrom('deals')
    .selectAll()
    .select(
      sql<string>`(select name from accounts where accounts.id = deals."agentId")`.as('agentName'),
    )
    .where(inBook(bookOf(caller)))
    .where(query.show === 'all' ? NOT_LET_GO : conditions[query.show])
    .orderBy('id', 'desc');
  const page = await readPage(deals, query, (deal) => deal);

  const waits: { id: number; filter: FileFilter }[] = [];
  for (const [filter, condition] of Object.entries(conditions)) {
    const found = await db
      .selectFrom('deals')
      .select('id')
      .where('id', 'in', [0, ...page.content.map(({ id }) => id)])
      .where(condition)
      .execute();
    waits.push(...found.map(({ id }) => ({ id, filter: filter as FileFilter })));
  }
  const content = [];
  for (const deal of page.content) {
    const { items, isHeld } = await loadFile(db, deal);
    content.push({
      ...deal,
      isHeld,
      items: items.length,
      done: items.filter(({ state }) => state === 'done').length,
      waitsFor: waits.filter(({ id }) => id === deal.id).map(({ filter }) => filter),
    });
  }
  return { ...page, content };
}
