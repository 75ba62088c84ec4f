import { firmOf, firmWhere, type Affiliated } from '@agent-panel/domain/core';
import { OPEN_STAGES, toDirhams } from '@agent-panel/domain/deals';
import type { CommissionFigures, CommissionReport, DealRow } from '@agent-panel/validation/deals';
import type { Period } from '@agent-panel/validation/firms';
import { csvLines, writeCsv } from '@agent-panel/validation/import';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import { allDeals, dealSeenBy } from './deal-queries';

type Heading = keyof CommissionFigures;

/** In fils, under one heading: of one member or one source, or else of all. */
interface Group {
  heading: Heading;
  key: number | string | null;
  deals: number;
  agent: number;
  firm: number;
}

const HEADINGS: Heading[] = ['expected', 'earned', 'paid'];

const isOpen: Condition = sql`stage in (${sql.join(OPEN_STAGES)})`;
const isWonIn = ({ from, to }: Period): Condition =>
  sql`(stage = 'won' and "closedOn" between ${from} and ${to})`;

/** Whoever records a firm's money counts every share of its deals, and an agent their own. */
function sharesUnder(heading: Heading, caller: Affiliated, period: Period): RawBuilder<unknown> {
  const firmId = firmWhere(caller, 'settle-firm-deals');
  const own = sql`("memberId" = ${caller.id} and (deals."firmId" is null or deals."firmId" = ${firmOf(caller)}))`;
  const isPaid = heading === 'paid';
  const stages = heading === 'expected' ? isOpen : isWonIn(period);
  return sql`select "dealId", "memberId", source, sum(part."agentFils") as agent, sum(part."firmFils") as firm
    from ${sql.table(isPaid ? 'earnings' : 'dealShares')} part join deals on deals.id = "dealId"
    where ${firmId === null ? own : dealSeenBy(caller)}
      and ${isPaid ? sql`day between ${period.from} and ${period.to}` : stages}
    group by "dealId", "memberId", source
    ${isPaid ? sql`having sum(part."agentFils") <> 0 or sum(part."firmFils") <> 0` : sql``}`;
}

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
function addUpByKey(groups: Group[]): (CommissionFigures & Pick<Group, 'key'>)[] {
  return [...new Set(groups.map(({ key }) => key))]
    .map((key) => ({ key, ...addUp(groups.filter((group) => group.key === key)) }))
    .sort((a, b) => b.earned.agent + b.earned.firm - a.earned.agent - a.earned.firm);
}

export async function readCommission(
  db: Db,
  caller: Affiliated,
  period: Period,
): Promise<CommissionReport> {
  const [byMember, bySource]: [Group[], Group[]] = [[], []];
  const sums = sql`count(distinct "dealId") as deals, cast(sum(agent) as bigint) as agent, cast(sum(firm) as bigint) as firm`;
  for (const heading of HEADINGS) {
    const { rows } = await sql<
      Omit<Group, 'heading' | 'key'> & { memberId: number | null; source: string | null }
    >`
      with shares as (${sharesUnder(heading, caller, period)})
      select "memberId", cast(null as text) as source, ${sums} from shares group by "memberId"
      union all select null, source, ${sums} from shares group by source
      order by 1, 2`.execute(db);
    for (const { memberId, source, ...row } of rows)
      (memberId === null ? bySource : byMember).push({ ...row, heading, key: memberId ?? source });
  }
  const members = await db
    .selectFrom('accounts')
    .select(['id', 'name'])
    .where('id', 'in', [0, ...byMember.map(({ key }) => Number(key))])
    .execute();
  return {
    isForFirm: firmWhere(caller, 'settle-firm-deals') !== null,
    // A deal has one source, so these count a shared deal once.
    total: addUp(bySource),
    byAgent: addUpByKey(byMember).flatMap(({ key, ...figures }) =>
      members.filter(({ id }) => id === key).map((member) => ({ ...member, ...figures })),
    ),
    bySource: addUpByKey(bySource).map(({ key, ...figures }) => ({
      source: key === null ? null : String(key),
      ...figures,
    })),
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

/** Of the deals that the report counts, those that the caller sees. It names no client. */
export async function* exportCommission(
  db: Db,
  caller: Affiliated,
  period: Period,
): AsyncGenerator<string> {
  const counted: Condition = sql`(${isOpen} or ${isWonIn(period)} or ("hasMoney" = 1 and exists (
    select 1 from earnings where "dealId" = deals.id and day between ${period.from} and ${period.to})))`;
  yield writeCsv([Object.keys(COLUMNS)]);
  for await (const deals of allDeals(db, caller, counted))
    yield csvLines(deals.map((deal) => Object.values(COLUMNS).map((cell) => cell(deal) ?? '')));
}
