import { firmWhere, type Affiliated } from '@agent-panel/domain/core';
import { OPEN_STAGES, toDirhams } from '@agent-panel/domain/deals';
import type { CommissionFigures, CommissionReport, DealRow } from '@agent-panel/validation/deals';
import type { Period } from '@agent-panel/validation/firms';
import { csvLines, writeCsv } from '@agent-panel/validation/import';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import { allDeals, dealSeenBy } from './deal-queries';

type Heading = keyof CommissionFigures;

/** Of one agent and one source, under one heading, in fils. */
interface Group {
  heading: Heading;
  id: number;
  name: string;
  source: string | null;
  deals: number;
  agent: number;
  firm: number;
}

const headingsFor = ({ from, to }: Period): Record<Heading, Condition> => ({
  expected: sql`stage in (${sql.join(OPEN_STAGES)})`,
  earned: sql`(stage = 'won' and "closedOn" between ${from} and ${to})`,
  paid: sql`"paidOn" between ${from} and ${to}`,
});

function addUp(groups: Group[]): CommissionFigures {
  const under = (heading: Heading): CommissionFigures[Heading] => {
    const total = (part: 'deals' | 'agent' | 'firm'): number =>
      groups.reduce((sum, group) => sum + (group.heading === heading ? group[part] : 0), 0);
    return {
      deals: total('deals'),
      agent: toDirhams(total('agent')),
      firm: toDirhams(total('firm')),
    };
  };
  return { expected: under('expected'), earned: under('earned'), paid: under('paid') };
}

/** Those who have earned the most come first. */
function addUpBy(groups: Group[], key: 'id' | 'source'): (Group & CommissionFigures)[] {
  const samples = new Map(groups.map((group) => [group[key], group]));
  return [...samples.values()]
    .map((sample) => ({
      ...sample,
      ...addUp(groups.filter((group) => group[key] === sample[key])),
    }))
    .sort((a, b) => b.earned.agent + b.earned.firm - a.earned.agent - a.earned.firm);
}

export async function readCommission(
  db: Db,
  caller: Affiliated,
  period: Period,
): Promise<CommissionReport> {
  const groups: Group[] = [];
  for (const [heading, condition] of Object.entries(headingsFor(period)) as [
    Heading,
    Condition,
  ][]) {
    const rows = await db
      .selectFrom('deals')
      .innerJoin('accounts', 'accounts.id', 'deals.agentId')
      .select(['accounts.id', 'accounts.name', 'source', sql<number>`count(*)`.as('deals')])
      .select(sql<number>`cast(sum("agentFils") as bigint)`.as('agent'))
      .select(sql<number>`cast(sum("firmFils") as bigint)`.as('firm'))
      .where(dealSeenBy(caller))
      .where(condition)
      .groupBy(['accounts.id', 'accounts.name', 'source'])
      .orderBy('accounts.id')
      .orderBy('source')
      .execute();
    groups.push(...rows.map((row) => ({ ...row, heading })));
  }
  return {
    isForFirm: firmWhere(caller, 'manage-firm') !== null,
    total: addUp(groups),
    byAgent: addUpBy(groups, 'id'),
    bySource: addUpBy(groups, 'source'),
  };
}

const aed = (amount: number): string => amount.toFixed(2);

const COLUMNS: Record<string, (deal: DealRow) => string | null> = {
  id: ({ id }) => String(id),
  stage: ({ stage }) => stage,
  closedOn: ({ closedOn }) => closedOn,
  paidOn: ({ paidOn }) => paidOn,
  reference: ({ reference }) => reference,
  property: ({ listingName }) => listingName,
  agent: ({ agentName }) => agentName,
  source: ({ source }) => source,
  coBroker: ({ coBrokerName }) => coBrokerName,
  priceAed: ({ price }) => aed(price),
  feeAed: ({ commission }) => aed(commission.fee),
  vatAed: ({ commission }) => aed(commission.vat),
  coBrokerAed: ({ commission }) => aed(commission.coBroker),
  agentAed: ({ commission }) => aed(commission.agent),
  firmAed: ({ commission }) => aed(commission.firm),
};

/** Every deal that the report counts. It names no client. */
export async function* exportCommission(
  db: Db,
  caller: Affiliated,
  period: Period,
): AsyncGenerator<string> {
  const counted: Condition = sql`(${sql.join(Object.values(headingsFor(period)), sql` or `)})`;
  yield writeCsv([Object.keys(COLUMNS)]);
  for await (const deals of allDeals(db, caller, counted))
    yield csvLines(deals.map((deal) => Object.values(COLUMNS).map((cell) => cell(deal) ?? '')));
}
