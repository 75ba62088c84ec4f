import { firmOf, type Affiliated } from '@agent-panel/domain/core';
import { daysBetween, DEBT_AGES, toDirhams, total, type DebtAge } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { Owed, OwedQuery } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { toPage } from '../../../platform/search/read-page';
import { describeInstalments } from './payers';

/** The instalments that have a day and are not settled, of deals that are agreed or have money. */
export async function listOwed(db: Db, caller: Affiliated, query: OwedQuery): Promise<Owed> {
  const ago = (days: number): string => dubaiDate(new Date(), -days);
  const age = sql<DebtAge>`case when "owedFils" < 0 then 'to-refund' when "dueOn" >= ${ago(0)} then 'not-due'
    when "dueOn" >= ${ago(30)} then '1-30' when "dueOn" >= ${ago(60)} then '31-60'
    when "dueOn" >= ${ago(90)} then '61-90' else 'over-90' end`;
  const firmId = firmOf(caller);
  // A subquery, and no join, so that the work starts from the few that are owed and not from every deal.
  const debts = db
    .selectFrom('instalments')
    .where(sql<boolean>`"owedFils" <> 0 and "dueOn" is not null`)
    .where(sql<boolean>`exists (select 1 from deals where deals.id = "dealId"
      and ${firmId === null ? sql`"agencyId" is null and "agentId" = ${caller.id}` : sql`"agencyId" = ${firmId}`}
      and (stage not in ('offer', 'lost') or "hasMoney" = 1))`);
  const sums = await debts
    .select([
      age.as('age'),
      sql<number>`count(*)`.as('count'),
      sql<number>`cast(sum("owedFils") as bigint)`.as('fils'),
    ])
    .groupBy(sql`1`)
    .execute();
  const rows = await debts
    .select([
      'id',
      'id as instalmentId',
      'dealId',
      'payer',
      'owedFils',
      sql<string>`"dueOn"`.as('dueOn'),
    ])
    .$if(query.age !== undefined, (all) => all.where(age, '=', query.age ?? 'not-due'))
    .orderBy('instalments.dueOn')
    .orderBy('id')
    .limit(query.size)
    .offset(query.page * query.size)
    .execute();
  const content = (await describeInstalments(db, rows)).map((row) => ({
    ...row,
    daysLate: Math.max(daysBetween(row.dueOn, ago(0)), 0),
    owed: toDirhams(row.owedFils),
  }));
  const count = total(
    sums.filter((sum) => sum.age === (query.age ?? sum.age)).map((sum) => sum.count),
  );
  return {
    ...toPage(content, count, query),
    ages: DEBT_AGES.map((each) => {
      const sum = sums.find((one) => one.age === each);
      return { age: each, count: sum?.count ?? 0, owed: toDirhams(sum?.fils ?? 0) };
    }),
  };
}
