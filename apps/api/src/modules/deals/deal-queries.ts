import { firmWhere, type Affiliated } from '@agent-panel/domain/core';
import { inDirhams } from '@agent-panel/domain/deals';
import type { Page } from '@agent-panel/validation/core';
import type { Deal, DealRow, DealsQuery } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { readInBatches } from '../../platform/http/stream-rows';
import { containsText, type Condition } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { allOf, wordsOf } from '../../platform/search/word-search';
import { leadWorkedBy } from '../leads';
import type { StoredDeal } from './deals-table';

const BATCH_ROWS = 200;

/** The one rule for who sees and changes a deal: its agent, unless it stayed with a firm that they left, and that firm's managers. */
export function dealSeenBy(caller: Affiliated): Condition {
  const own: Condition = sql`(deals."agentId" = ${caller.id}
    and (deals."firmId" is null or deals."firmId" = ${firmWhere(caller, 'see-firm-stock')}))`;
  const managed = firmWhere(caller, 'manage-firm');
  return managed === null ? own : sql`(${own} or deals."agencyId" = ${managed})`;
}

/** In a firm its managers set the agent's share and record payments. An agent in none does both. */
export const canSettle = (
  caller: Affiliated,
  { agencyId }: Pick<StoredDeal, 'agencyId'>,
): boolean => agencyId === null || agencyId === firmWhere(caller, 'settle-firm-deals');

/** The client is named only to someone who holds that lead. */
const dealsOf = (db: Db, caller: Affiliated) =>
  db
    .selectFrom('deals')
    .innerJoin('accounts', 'accounts.id', 'deals.agentId')
    .leftJoin('inquiries', (join) =>
      join.onRef('inquiries.id', '=', 'inquiryId').on(leadWorkedBy(caller)),
    )
    .selectAll('deals')
    .select([
      'accounts.name as agentName',
      'inquiries.name as clientName',
      'inquiries.personId as contactId',
    ])
    .where(dealSeenBy(caller));

function present(
  row: StoredDeal & Pick<DealRow, 'agentName' | 'clientName' | 'contactId'>,
): DealRow {
  const {
    feeFils: fee,
    vatFils: vat,
    coBrokerFils: coBroker,
    agentFils: agent,
    firmFils: firm,
  } = row;
  return {
    ...row,
    isRental: row.isRental === 1,
    inquiryId: row.clientName === null ? null : row.inquiryId,
    commission: inDirhams({ fee, vat, coBroker, agent, firm }),
  };
}

export function listDeals(db: Db, caller: Affiliated, query: DealsQuery): Promise<Page<DealRow>> {
  const { stage, listingId, inquiryId, q = '' } = query;
  const mentions = (word: string): Condition =>
    sql`(${containsText('deals.searchText', word)} or ${containsText('inquiries.searchName', word)})`;
  const deals = dealsOf(db, caller)
    .where((eb) => eb.and({ stage, listingId, inquiryId }))
    .where(allOf(wordsOf(q).map(mentions)))
    .orderBy('deals.updatedAt', 'desc')
    .orderBy('deals.id', 'desc');
  return readPage(deals, query, present);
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
  return { ...present(row), offers, canSettle: canSettle(caller, row) };
}

export async function* allDeals(
  db: Db,
  caller: Affiliated,
  which: Condition,
): AsyncGenerator<DealRow[]> {
  const deals = dealsOf(db, caller).where(which).orderBy('deals.id').limit(BATCH_ROWS);
  yield* readInBatches<DealRow>(async (last) =>
    (await deals.where('deals.id', '>', last?.id ?? 0).execute()).map(present),
  );
}
