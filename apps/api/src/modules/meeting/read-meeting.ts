import { toDirhams } from '@agent-panel/domain/deals';
import { responseFigures } from '@agent-panel/domain/leads';
import type { Page } from '@agent-panel/validation/core';
import type {
  FigureItem,
  FigureName,
  FigureQuery,
  Meeting,
  MeetingFigures,
  Period,
} from '@agent-panel/validation/firms';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { DAY_MS } from '../../platform/jobs/define-job';
import { grouped } from '../../platform/search/grouped';
import { readPage } from '../../platform/search/read-page';
import { membersOf } from '../firms';
import { rowsOf, type FigureRow } from './figure-rows';
import { spendIn, targetsIn } from './plans';

/** Only the figures in `BY_SOURCE` have one. */
type Origin = Partial<Pick<FigureRow, 'source' | 'campaign'>>;
type Group = Origin &
  Pick<FigureRow, 'agentId' | 'fils'> & {
    figure: Counted;
    count: number;
  };

const COUNTED = [
  'leads',
  'missed',
  'calls',
  'overdue',
  'viewings',
  'open',
  'won',
  'commission',
] as const;
type Counted = (typeof COUNTED)[number];
const NONE = Object.fromEntries(COUNTED.map((figure) => [figure, 0])) as Record<Counted, number>;
const BY_SOURCE: FigureName[] = ['leads', 'viewings', 'won', 'commission'];

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const originOf = ({ source, campaign }: Origin): string => JSON.stringify([source, campaign]);

function monthOf({ from, to }: Period): string | null {
  const isWhole = from.endsWith('-01') && new Date(Date.parse(to) + DAY_MS).getUTCDate() === 1;
  return isWhole && from.slice(0, 7) === to.slice(0, 7) ? from.slice(0, 7) : null;
}

function addUp(groups: Group[] = []): Omit<MeetingFigures, 'response'> {
  const totals = { ...NONE };
  for (const { figure, count, fils } of groups)
    totals[figure] += figure === 'commission' ? fils : count;
  return { ...totals, commission: toDirhams(totals.commission) };
}

function costs(fils: number, { leads, won }: { leads: number; won: number }) {
  const per = (count: number): number | null =>
    fils && count ? toDirhams(Math.round(fils / count)) : null;
  return { spend: per(1), costPerLead: per(leads), costPerDeal: per(won) };
}

async function readGroups(db: Db, firmId: number, period: Period): Promise<Group[]> {
  const groups: Group[] = [];
  for (const figure of COUNTED) {
    const by = BY_SOURCE.includes(figure)
      ? (['agentId', 'source', 'campaign'] as const)
      : (['agentId'] as const);
    const rows = await db
      .selectFrom(rowsOf(figure, firmId, period))
      .select(by)
      .select([
        sql<number>`count(*)`.as('count'),
        sql<number>`cast(sum(fils) as bigint)`.as('fils'),
      ])
      .groupBy(by)
      .execute();
    for (const row of rows) groups.push(Object.assign(row, { figure }));
  }
  return groups;
}

/** Members come first. Someone who has left, and the queue, are there while they have a figure. */
async function peopleIn(db: Db, firmId: number, counted: number[]) {
  const members = await membersOf(db, firmId);
  const memberIds = new Set(members.map(({ id }) => id));
  const otherIds = counted.filter((id) => !memberIds.has(id));
  const others = await db
    .selectFrom('accounts')
    .select(['id', 'name'])
    .where('id', 'in', [0, ...otherIds])
    .orderBy('name')
    .execute();
  return [
    ...members
      .filter(({ id, role }) => role !== 'accountant' || counted.includes(id))
      .map(({ id, name }) => ({ id, name, isMember: true })),
    ...others.map(({ id, name }) => ({ id, name: id === firmId ? null : name, isMember: false })),
  ];
}

export async function readMeeting(db: Db, firmId: number, period: Period): Promise<Meeting> {
  const month = monthOf(period);
  const groups = await readGroups(db, firmId, period);
  const answered = await db
    .selectFrom(rowsOf('response', firmId, period))
    .select(['agentId', 'at as createdAt', 'answeredAt as firstResponseAt'])
    .execute();
  const spend = month ? await spendIn(db, firmId, month) : [];
  const targets = month ? await targetsIn(db, firmId, month) : new Map<number, number>();

  const byAgent = grouped(groups, ({ agentId }) => agentId);
  const answeredBy = grouped(answered, ({ agentId }) => agentId);
  const people = await peopleIn(db, firmId, [...byAgent.keys()]);
  const targetOf = (ids: number[]): number | null =>
    toDirhams(sum(ids.map((id) => targets.get(id) ?? 0))) || null;
  const agents = people.map((person) => ({
    ...person,
    ...addUp(byAgent.get(person.id)),
    response: responseFigures(answeredBy.get(person.id) ?? []).medianResponseMinutes,
    target: targetOf([person.id]),
  }));

  const bySource = grouped(
    groups.filter(({ figure }) => BY_SOURCE.includes(figure)),
    originOf,
  );
  const spent = new Map(spend.map((row) => [originOf(row), row.fils]));
  const sources = [...new Set([...bySource.keys(), ...spent.keys()])].sort().map((origin) => {
    const [source, campaign] = JSON.parse(origin) as [string, string];
    const figures = addUp(bySource.get(origin));
    return { source, campaign, ...figures, ...costs(spent.get(origin) ?? 0, figures) };
  });

  const all = addUp(groups);
  // Leads that cost nothing would make the adverts look cheaper than they are.
  const paidFor = addUp([...spent.keys()].flatMap((origin) => bySource.get(origin) ?? []));
  const total = {
    ...all,
    ...costs(sum([...spent.values()]), paidFor),
    response: responseFigures(answered).medianResponseMinutes,
    target: targetOf(people.map(({ id }) => id)),
  };
  return { month, total, agents, sources };
}

function valueOf(figure: FigureName, { fils, at, answeredAt }: FigureRow): number | null {
  if (figure === 'commission') return toDirhams(fils);
  if (figure !== 'response') return null;
  return responseFigures([{ createdAt: at, firstResponseAt: answeredAt }]).medianResponseMinutes;
}

/** What one figure counts, newest first. */
export function listFigure(db: Db, firmId: number, query: FigureQuery): Promise<Page<FigureItem>> {
  const { figure, agentId, campaign = '' } = query;
  const source = query.hasNoLead ? '' : query.source;
  const rows = db
    .selectFrom(rowsOf(figure, firmId, query))
    .selectAll()
    .select(
      sql<
        string | null
      >`(select name from accounts where accounts.id = counted."agentId" and accounts.id <> ${firmId})`.as(
        'agentName',
      ),
    )
    .where((eb) => eb.and({ agentId, ...(source !== undefined && { source, campaign }) }))
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .orderBy('part');
  return readPage(rows, query, (row) => ({ ...row, value: valueOf(figure, row) }));
}
