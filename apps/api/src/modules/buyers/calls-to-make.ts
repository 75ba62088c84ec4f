import type { Affiliated } from '@agent-panel/domain/core';
import { reasonsToFit, type CallCause } from '@agent-panel/domain/deals';
import type { Page, PageQuery } from '@agent-panel/validation/core';
import type { CallToMake } from '@agent-panel/validation/deals';
import type { Generated } from 'kysely';
import { inBatches } from '../../platform/database/in-batches';
import { flag, type Db, type Flag } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { toPage } from '../../platform/search/read-page';
import { everyoneIn } from '../firms';
import { leadWorkedBy } from '../leads';
import { inStockOf } from '../listings';
import { isStillLooking, isToBeHad, MATCHED_COLUMNS, wantsListing } from './match-conditions';
import { requirementOf } from './requirement-store';

/** One for each lead and listing, kept once it is done, so that only a lower price asks for another call. */
export interface CallsToMakeTable {
  id: Generated<number>;
  inquiryId: number;
  listingId: number;
  cause: CallCause;
  /** The listing's, at the time. */
  amount: number;
  isDone: Flag;
  createdAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    callsToMake: CallsToMakeTable;
  }
}

const ROWS_AT_ONCE = 500;
const MAX_OPEN_CALLS = 1000;

/** For the open leads in the listing's firm that want it. Returns the agents who have gained a call. */
export async function addCalls(trx: Db, listingId: number, cause: CallCause): Promise<number[]> {
  const listing = await trx
    .selectFrom('listings')
    .select(['agentId', 'agencyId', ...MATCHED_COLUMNS])
    .where('id', '=', listingId)
    .where(isToBeHad())
    .executeTakeFirst();
  if (!listing) return [];
  const { agentId, agencyId, amount } = listing;
  const leads = await trx
    .selectFrom('requirements')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .select(['inquiryId', 'agentId'])
    .where('agentId', 'in', everyoneIn(agencyId ?? agentId))
    .where(isStillLooking)
    .where(wantsListing(listing))
    .execute();

  const news = { cause, amount, isDone: flag(false), createdAt: new Date().toISOString() };
  const toCall = new Set<number>();
  for (const batch of inBatches(leads, ROWS_AT_ONCE)) {
    const added = await trx
      .insertInto('callsToMake')
      .values(batch.map(({ inquiryId }) => ({ ...news, inquiryId, listingId })))
      .onConflict((conflict) =>
        conflict
          .columns(['inquiryId', 'listingId'])
          .doUpdateSet(news)
          .where('callsToMake.amount', '>', amount),
      )
      .returning('inquiryId')
      .execute();
    for (const { inquiryId } of added) toCall.add(inquiryId);
  }
  return leads.filter(({ inquiryId }) => toCall.has(inquiryId)).map((lead) => lead.agentId);
}

/** The caller's own, newest first, for as long as the listing is to be had and still fits. */
export async function listCalls(
  db: Db,
  caller: Affiliated,
  paging: PageQuery,
): Promise<Page<CallToMake>> {
  const rows = await db
    .selectFrom('callsToMake')
    .innerJoin('inquiries', 'inquiries.id', 'callsToMake.inquiryId')
    .innerJoin('requirements', 'requirements.inquiryId', 'inquiries.id')
    .innerJoin('listings', 'listings.id', 'listingId')
    .selectAll('requirements')
    .select([
      'callsToMake.id',
      'cause',
      'listingId',
      'callsToMake.createdAt',
      'listings.name as listingName',
    ])
    .select(['inquiries.name', 'phone', 'email', ...MATCHED_COLUMNS])
    .where('inquiries.agentId', '=', caller.id)
    .where('isDone', '=', 0)
    .whereRef('listings.amount', '<=', 'callsToMake.amount')
    .where(isStillLooking)
    .where(isToBeHad())
    .where(inStockOf(caller))
    .orderBy('callsToMake.createdAt', 'desc')
    .orderBy('callsToMake.id', 'desc')
    .limit(MAX_OPEN_CALLS)
    .execute();
  const calls = rows.filter((row) => reasonsToFit(requirementOf(row), row));
  const start = paging.page * paging.size;
  return toPage(calls.slice(start, start + paging.size), calls.length, paging);
}

export async function markCall(
  db: Db,
  caller: Affiliated,
  id: number,
  isDone: boolean,
): Promise<void> {
  await db
    .updateTable('callsToMake')
    .set({ isDone: flag(isDone) })
    .where('id', '=', id)
    .where('inquiryId', 'in', db.selectFrom('inquiries').select('id').where(leadWorkedBy(caller)))
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('Call'));
}
