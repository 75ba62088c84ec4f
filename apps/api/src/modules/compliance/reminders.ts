import { FILE_LIMITS, OPEN_STAGES } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { DAY_MS, defineJob } from '../../platform/jobs/define-job';
import type { Condition } from '../../platform/search/filter-to-sql';
import { bookOfDeal, type StoredDeal } from '../deals';
import { insertTask } from '../tasks';
import { writeFileRow } from './file/load-file';
import { isDue } from './file/let-go';
import { partiesOf } from './parties';
import { dealsInTurns } from './screening/screening-jobs';

const horizon = (): string => dubaiDate(new Date(), FILE_LIMITS.warningDays);

/** It is due at once, so that it is in Today while there is still time. */
const addTask = (trx: Db, task: Omit<Parameters<typeof insertTask>[1], 'dueAt'>): Promise<number> =>
  insertTask(trx, { ...task, dueAt: new Date().toISOString() });

/** A task for each ID and item of these deals that is about to expire, while they are open. Each is made once. */
export async function remindOfDeals(trx: Db, deals: StoredDeal[]): Promise<void> {
  const open = deals.filter(({ stage }) => OPEN_STAGES.includes(stage));
  const parties = await partiesOf(trx, open);
  const items = await trx
    .selectFrom('fileItems')
    .selectAll()
    .where('dealId', 'in', [0, ...open.map(({ id }) => id)])
    .where('expiresOn', '<=', horizon())
    .where('taskId', 'is', null)
    .execute();
  for (const { id: dealId, agentId: assigneeId, firmId } of open) {
    for (const { key, label, expiresOn } of items.filter((item) => item.dealId === dealId)) {
      const taskId = await addTask(trx, {
        title: `${label} expires on ${expiresOn}`,
        assigneeId,
        firmId,
        dealId,
      });
      await trx
        .updateTable('fileItems')
        .set({ taskId })
        .where((eb) => eb.and({ dealId, key }))
        .execute();
    }
    for (const { identity } of parties(dealId)) {
      const expiresOn = identity?.facts.idExpiresOn;
      if (!identity || identity.taskId || !expiresOn || expiresOn > horizon()) continue;
      const { personId } = identity;
      const { agentId, bookId } = await trx
        .selectFrom('people')
        .select(['agentId', 'bookId'])
        .where('id', '=', personId)
        .executeTakeFirstOrThrow();
      identity.taskId = await addTask(trx, {
        title: `Identity document expires on ${expiresOn}`,
        assigneeId: agentId ?? bookId,
        firmId: bookId === agentId ? null : bookId,
        personId,
      });
      await trx
        .updateTable('identities')
        .set({ taskId: identity.taskId })
        .where('personId', '=', personId)
        .execute();
    }
  }
}

export async function remindOfCards(trx: Db, which: Condition = sql`1 = 1`): Promise<void> {
  const ending = await trx
    .selectFrom('brokerCards')
    .innerJoin('accounts', 'accounts.id', 'brokerCards.accountId')
    .leftJoin('memberships', 'memberships.accountId', 'accounts.id')
    .select(['accounts.id', 'memberships.firmId', 'expiresOn'])
    .where(which)
    .where('isActive', '=', 1)
    .where('expiresOn', '<=', horizon())
    .where('taskId', 'is', null)
    .execute();
  for (const { id, firmId, expiresOn } of ending) {
    const taskId = await addTask(trx, {
      title: `Broker card expires on ${expiresOn}`,
      assigneeId: id,
      firmId,
    });
    await trx.updateTable('brokerCards').set({ taskId }).where('accountId', '=', id).execute();
  }
}

/** The firm's own account stands for its managers. */
async function askToLetGo(trx: Db, deals: StoredDeal[]): Promise<void> {
  for (const deal of deals) {
    const title = "Five years have passed: let this deal's file go";
    const task = { title, assigneeId: bookOfDeal(deal), firmId: deal.agencyId, dealId: deal.id };
    await writeFileRow(trx, deal.id, { taskId: await addTask(trx, task) });
  }
}

export const remindDaily = defineJob<null>({
  name: 'remind-of-papers',
  title: 'Looking for papers that expire',
  everyMs: DAY_MS,

  async run({ db }) {
    await db.transaction().execute((trx) => remindOfCards(trx));
    for await (const deals of dealsInTurns(db, sql`stage in (${sql.join(OPEN_STAGES)})`))
      await db.transaction().execute((trx) => remindOfDeals(trx, deals));
    const isAsked = sql`exists (select 1 from "dealFiles" where "dealId" = deals.id and "taskId" is not null)`;
    for await (const deals of dealsInTurns(db, sql`(${isDue()} and not ${isAsked})`))
      await db.transaction().execute((trx) => askToLetGo(trx, deals));
  },
});
