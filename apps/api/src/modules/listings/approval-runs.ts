import { phrase, ROLE, type Message } from '@agent-panel/domain/core';
import {
  MAX_APPROVED_AT_ONCE,
  MAX_PASSED_OVER_LISTED,
  type ApprovalRun,
} from '@agent-panel/validation/listings';
import { sql } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { badField, notFound } from '../../platform/http/http-error';
import { DAY_MS } from '../../platform/jobs/define-job';
import { approveBatch } from './approve-batch';
import { reviewedListings } from './listing-queries';

const KEPT_DAYS = 30;

/** Notes which listings match, and at which version, so that nothing sent later is approved unseen. */
export async function startApprovalRun(trx: Db, reviewer: Caller, search: string): Promise<number> {
  const expiry = new Date(Date.now() - KEPT_DAYS * DAY_MS).toISOString();
  await trx.deleteFrom('approvalRuns').where('finishedAt', '<', expiry).execute();

  const { id } = await trx
    .insertInto('approvalRuns')
    .values({ reviewerId: reviewer.id, createdAt: new Date().toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  const { numInsertedOrUpdatedRows: total } = await trx
    .insertInto('approvalRunItems')
    .columns(['listingId', 'agentId', 'version', 'name', 'reference', 'runId'])
    .expression(
      reviewedListings(trx, reviewer, search)
        .select(['listings.agentId', 'listings.version', 'listings.name', 'listings.reference'])
        .select(sql.lit(id).as('runId'))
        .limit(MAX_APPROVED_AT_ONCE + 1),
    )
    .executeTakeFirstOrThrow();
  if (Number(total) > MAX_APPROVED_AT_ONCE)
    throw badField(
      'search',
      phrase('At most {{limit}} properties can be approved at once. Narrow the search.', {
        limit: MAX_APPROVED_AT_ONCE,
      }),
    );
  await approveBatch.queue(trx, { runId: id });
  return id;
}

const runOf = (db: Db, reviewer: Caller, id: number): Promise<{ finishedAt: string | null }> =>
  db
    .selectFrom('approvalRuns')
    .select('finishedAt')
    .where('id', '=', id)
    .$if(reviewer.roleId !== ROLE.admin, (runs) => runs.where('reviewerId', '=', reviewer.id))
    .executeTakeFirstOrThrow(() => notFound('Approval'));

/** What has been approved stays so. The run's next batch finds nothing waiting, and tells the agents. */
export async function stopApprovalRun(db: Db, reviewer: Caller, id: number): Promise<void> {
  await runOf(db, reviewer, id);
  await db.transaction().execute(async (trx) => {
    // As a batch does, so that the two take turns.
    await trx
      .updateTable('approvalRuns')
      .set({ createdAt: sql.ref('createdAt') })
      .where('id', '=', id)
      .execute();
    await trx
      .updateTable('approvalRunItems')
      .set({ outcome: 'passed-over', reason: JSON.stringify('The approval was stopped.') })
      .where((eb) => eb.and({ runId: id, outcome: 'waiting' }))
      .execute();
  });
}

export async function readApprovalRun(
  db: Db,
  reviewer: Caller,
  id: number,
  translate: (message: Message) => string,
): Promise<ApprovalRun> {
  const { finishedAt } = await runOf(db, reviewer, id);
  const items = db.selectFrom('approvalRunItems').where('runId', '=', id);
  const counts = { waiting: 0, approved: 0, 'passed-over': 0 };
  const groups = await items
    .select((eb) => ['outcome', eb.fn.countAll<number>().as('total')])
    .groupBy('outcome')
    .execute();
  for (const { outcome, total } of groups) counts[outcome] = total;
  const passedOver = await items
    .select(['listingId as id', 'name', 'reference', 'reason'])
    .where('outcome', '=', 'passed-over')
    .orderBy('listingId')
    .limit(MAX_PASSED_OVER_LISTED)
    .execute();

  return {
    id,
    isFinished: finishedAt !== null,
    total: counts.waiting + counts.approved + counts['passed-over'],
    approved: counts.approved,
    passedOver: counts['passed-over'],
    reasons: passedOver.map(({ reason, ...listing }) => ({
      ...listing,
      message: translate(JSON.parse(reason ?? '""') as Message),
    })),
  };
}
