import { can, firmWhere, type Affiliated } from '@agent-panel/domain/core';
import { DEAL_STAGES, inDirhams, sharedPercent, toDirhams } from '@agent-panel/domain/deals';
import type { Page } from '@agent-panel/validation/core';
import type {
  BoardQuery,
  Deal,
  DealBoard,
  DealRow,
  DealsQuery,
} from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { readInBatches } from '../../platform/http/stream-rows';
import { containsText, type Condition } from '../../platform/search/filter-to-sql';
import { readScopedPage } from '../../platform/search/read-page';
import { inScope, type Scope } from '../../platform/search/scope';
import { allOf, wordsOf } from '../../platform/search/word-search';
import { leadWorkedBy } from '../leads';
import { privateDetailsSeenBy } from '../listings';
import { ownerOf } from './deal-owner';
import { tenancyOf, type StoredDeal } from './deals-table';

const BATCH_ROWS = 200;
const LAST_CHANGED = sql`deals."updatedAt" desc, deals.id desc`;

/** The one rule for who sees and changes a deal: its agent, unless it stayed with a firm that they left, and that firm's managers and accountants. */
function dealsSeen(caller: Affiliated): Scope {
  const own: Condition = sql`(deals."agentId" = ${caller.id}
    and (deals."firmId" is null or deals."firmId" = ${firmWhere(caller, 'see-firm-stock')}))`;
  const managed = firmWhere(caller, 'settle-firm-deals');
  return { own, firms: managed === null ? null : sql`deals."agencyId" = ${managed}` };
}

export const dealSeenBy = (caller: Affiliated): Condition => inScope(dealsSeen(caller));

/** In a firm its managers and accountants set shares and record money. An agent in none does both. */
export const canSettle = (
  caller: Affiliated,
  { agencyId }: Pick<StoredDeal, 'agencyId'>,
): boolean => agencyId === null || agencyId === firmWhere(caller, 'settle-firm-deals');

/** The one rule for who decides on a deal's file: its firm's managers, or its agent if it was made in none. */
export const keepsFile = (caller: Affiliated, { agencyId, agentId }: StoredDeal): boolean =>
  agencyId === null ? agentId === caller.id : agencyId === firmWhere(caller, 'keep-compliance');

/** The client is named only to someone who holds that lead. */
const dealsOf = (db: Db, caller: Affiliated) =>
  db
    .selectFrom('deals')
    .innerJoin('accounts', 'accounts.id', 'deals.agentId')
    .leftJoin('inquiries', (join) =>
      join.onRef('inquiries.id', '=', 'inquiryId').on(leadWorkedBy(caller)),
    )
    .leftJoin('dealShares as own', (join) =>
      join.onRef('own.dealId', '=', 'deals.id').on('own.memberId', '=', caller.id),
    )
    .selectAll('deals')
    .select(['own.part', 'own.percent', 'own.agentFils as ownFils'])
    .select([
      'accounts.name as agentName',
      'inquiries.name as clientName',
      'inquiries.personId as contactId',
    ])
    .where(dealSeenBy(caller));

type Row = Awaited<ReturnType<ReturnType<typeof dealsOf>['executeTakeFirstOrThrow']>>;

/** To an agent, what colleagues get of a shared deal is part of the firm's. */
function figuresFor(caller: Affiliated, row: Row): Pick<DealRow, 'agentPercent' | 'commission'> {
  const { feeFils: fee, vatFils: vat, coBrokerFils: coBroker } = row;
  const own = { part: row.part ?? 0, percent: row.percent ?? 0 };
  const [agent, agentPercent] = canSettle(caller, row)
    ? [row.agentFils, row.agentPercent]
    : [row.ownFils ?? 0, sharedPercent([own])];
  const firm = fee - coBroker - agent;
  return { agentPercent, commission: inDirhams({ fee, vat, coBroker, agent, firm }) };
}

/** What was written about people, and how to reach them, is not for an accountant. */
function present(caller: Affiliated, row: Row): DealRow {
  return {
    ...row,
    ...(!can(caller, 'work-clients') && { lostReason: null, ownerPhone: null }),
    isRental: row.kind === 'lease',
    isRenewal: row.isRenewal === 1,
    unit: JSON.parse(row.unit ?? 'null'),
    tenancy: tenancyOf(row),
    received: toDirhams(row.receivedFils),
    hasMoney: row.hasMoney === 1,
    inquiryId: row.clientName === null ? null : row.inquiryId,
    ...figuresFor(caller, row),
  };
}

export async function listDeals(
  db: Db,
  caller: Affiliated,
  query: DealsQuery,
): Promise<Page<DealRow>> {
  const { stage, kind, listingId, inquiryId, q = '' } = query;
  // For "exists", PostgreSQL would read all of the firm's leads, once for each word.
  const mentions = (word: string): Condition =>
    sql`(${containsText('deals.searchText', word)} or (select 1 from inquiries
      where inquiries.id = "inquiryId" and ${leadWorkedBy(caller)} and ${containsText('inquiries.searchName', word)}) is not null)`;
  // The page is chosen and counted with no other table joined.
  const matches = db
    .selectFrom('deals')
    .select('id')
    .where((eb) => eb.and({ stage, kind, listingId, inquiryId }))
    .where(allOf(wordsOf(q).map(mentions)))
    .orderBy(LAST_CHANGED);
  const page = await readScopedPage(matches, dealsSeen(caller), query);
  const rows = await dealsOf(db, caller)
    .where('deals.id', 'in', [0, ...page.content.map(({ id }) => id)])
    .orderBy(LAST_CHANGED)
    .execute();
  return { ...page, content: rows.map((row) => present(caller, row)) };
}

export async function readBoard(db: Db, caller: Affiliated, query: BoardQuery): Promise<DealBoard> {
  const columns = [];
  for (const stage of DEAL_STAGES)
    columns.push({ stage, deals: await listDeals(db, caller, { ...query, stage, page: 0 }) });
  return columns;
}

export async function readDeal(db: Db, caller: Affiliated, id: number): Promise<Deal> {
  const row = await dealsOf(db, caller)
    .where('deals.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('Deal'));
  const offers = await db
    .selectFrom('offers')
    .selectAll()
    .where('dealId', '=', id)
    .orderBy('id', 'desc')
    .execute();
  const owner = await ownerOf(db, row, privateDetailsSeenBy(caller));
  return {
    ...present(caller, { ...row, ...owner }),
    offers: can(caller, 'work-clients')
      ? offers
      : offers.map((offer) => ({ ...offer, note: null })),
    canSettle: canSettle(caller, row),
  };
}

export async function* allDeals(
  db: Db,
  caller: Affiliated,
  which: Condition,
): AsyncGenerator<DealRow[]> {
  const deals = dealsOf(db, caller).where(which).orderBy('deals.id').limit(BATCH_ROWS);
  yield* readInBatches<DealRow>(async (last) =>
    (await deals.where('deals.id', '>', last?.id ?? 0).execute()).map((row) =>
      present(caller, row),
    ),
  );
}
