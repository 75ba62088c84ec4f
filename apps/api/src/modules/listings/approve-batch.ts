import { setImmediate } from 'node:timers/promises';
import { can, messageOf, type Message } from '@agent-panel/domain/core';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { defineJob, type Job } from '../../platform/jobs/define-job';
import { accountsWithPlace } from '../accounts';
import { notify } from '../notifications';
import { changeListing } from './listing-changes';
import { requirePermit } from './listing-permits';
import { listingRows } from './listing-queries';
import { reviewedFirm } from './listing-visibility';
import { listingsAmong } from './listing-writer';
import type { ListingRow } from './listings-table';
import { manyApprovedNotice } from './review-notices';

/** One transaction, and so how long other writes can be kept waiting. */
const BATCH = 50;

interface Run {
  id: number;
  reviewerId: number;
  type: 'admin-approve' | 'developer-approve';
  /** Why nothing more may be approved, if that has changed since the run began. */
  lapse: Message | null;
  /** For a manager: the firm whose listings they may approve now, or 0. */
  firmId?: number;
  requiresPermit: boolean;
}

/** Null once it is approved. Otherwise, why it was not. */
async function approve(
  trx: Db,
  run: Run,
  listing: ListingRow | undefined,
  version: number,
): Promise<Message | null> {
  if (run.lapse) return run.lapse;
  if (!listing) return 'It has been deleted.';
  if (run.firmId !== undefined && listing.firmId !== run.firmId)
    return 'Its reviewer may no longer approve it.';
  try {
    if (run.requiresPermit) await requirePermit(trx, listing);
    await changeListing(trx, listing, {
      actorId: run.reviewerId,
      cause: 'review',
      event: { type: run.type },
      version,
      isQuiet: true,
    });
    return null;
  } catch (error) {
    if (error instanceof HttpError) return messageOf(error);
    throw error;
  }
}

/** Returns whether the batch was full, so that more may be waiting. */
async function approveNext(trx: Db, run: Run): Promise<boolean> {
  const items = await trx
    .selectFrom('approvalRunItems')
    .select(['listingId', 'version'])
    .where('runId', '=', run.id)
    .where('outcome', '=', 'waiting')
    .orderBy('listingId')
    .limit(BATCH)
    .execute();
  if (items.length === 0) return false;

  const ids = items.map(({ listingId }) => listingId);
  const rows = await listingRows(trx).where(listingsAmong(ids)).execute();
  for (const { listingId, version } of items) {
    const listing = rows.find(({ id }) => id === listingId);
    const refusal = await approve(trx, run, listing, version);
    await trx
      .updateTable('approvalRunItems')
      .set(
        refusal
          ? { outcome: 'passed-over', reason: JSON.stringify(refusal) }
          : { outcome: 'approved' },
      )
      .where('runId', '=', run.id)
      .where('listingId', '=', listingId)
      .execute();
  }
  return items.length === BATCH;
}

/** Each agent hears once, however many of their listings were approved. */
async function finish(trx: Db, run: Run): Promise<void> {
  const agents = await trx
    .selectFrom('approvalRunItems')
    .select(({ fn }) => [
      'agentId',
      fn.countAll<number>().as('count'),
      fn.min('listingId').as('id'),
      fn.min<string>('name').as('name'),
    ])
    .where('runId', '=', run.id)
    .where('outcome', '=', 'approved')
    .groupBy('agentId')
    .execute();
  for (const { agentId, ...approved } of agents)
    await notify(trx, agentId, manyApprovedNotice(run.type, approved));
  await trx
    .updateTable('approvalRuns')
    .set({ finishedAt: new Date().toISOString() })
    .where('id', '=', run.id)
    .execute();
}

/** Each batch queues the next, so a restart goes on from where the run was. */
export const approveBatch: Job<{ runId: number }> = defineJob({
  name: 'approve-batch',
  title: 'Approving many properties',

  async run({ db, settings }, { runId }) {
    await db.transaction().execute(async (trx) => {
      // The update locks the run, should two instances have its job.
      const open = await trx
        .updateTable('approvalRuns')
        .set({ createdAt: sql.ref('createdAt') })
        .where('id', '=', runId)
        .where('finishedAt', 'is', null)
        .returning(['id', 'reviewerId'])
        .executeTakeFirst();
      if (!open) return;
      const reviewer = await accountsWithPlace(trx)
        .select('isActive')
        .where('accounts.id', '=', open.reviewerId)
        .executeTakeFirstOrThrow();
      const { isActive } = reviewer;
      // A firm's manager stands in for an admin.
      const isAdmin = !can(reviewer, 'develop-projects');
      const run: Run = {
        ...open,
        type: isAdmin ? 'admin-approve' : 'developer-approve',
        lapse: isActive ? null : 'Its reviewer has been deactivated.',
        firmId: reviewedFirm(reviewer) ?? undefined,
        requiresPermit: isAdmin && settings.REQUIRE_PERMIT,
      };
      if (await approveNext(trx, run)) await approveBatch.queue(trx, { runId });
      else await finish(trx, run);
    });
    // SQLite answers without leaving the thread, so requests would otherwise wait for the whole run.
    await setImmediate();
  },
});
