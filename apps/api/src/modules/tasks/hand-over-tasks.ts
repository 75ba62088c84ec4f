import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { Parties } from '../firms';
import { forgetNotifications } from '../notifications';
import { TASK_NOTICE } from './task-store';

const SUBJECT_COLUMNS = { inquiries: 'inquiryId', listings: 'listingId', deals: 'dealId' };

async function moveTasks(trx: Db, which: Condition, { agencyId, agentId }: Parties): Promise<void> {
  const moved = await trx
    .updateTable('tasks')
    .set({ assigneeId: agentId, creatorId: sql`nullif("creatorId", "assigneeId")` })
    .where(which)
    .where('firmId', '=', agencyId)
    .where('assigneeId', '!=', agentId)
    .returning('id')
    .execute();
  await forgetNotifications(trx, { kinds: [TASK_NOTICE], subjectIds: moved.map(({ id }) => id) });
}

/** Call it before these records go to `to`. Their agents' tasks go along, and those given to others stay. */
export function moveTasksWith(
  trx: Db,
  table: keyof typeof SUBJECT_COLUMNS,
  which: Condition,
  to: Parties,
): Promise<void> {
  const [records, column] = [sql.table(table), sql.ref(SUBJECT_COLUMNS[table])];
  return moveTasks(
    trx,
    sql`(${column}, "assigneeId") in (select id, "agentId" from ${records} where ${which})`,
    to,
  );
}

/** Call it before these leads go to `to`. A person's tasks go along once their agent has no other lead of theirs. */
export function movePeoplesTasks(trx: Db, leads: Condition, to: Parties): Promise<void> {
  return moveTasks(
    trx,
    sql`("personId", "assigneeId") in (select "personId", "agentId" from inquiries where ${leads})
      and not exists (select 1 from inquiries
        where inquiries."personId" = tasks."personId" and "agentId" = tasks."assigneeId" and not (${leads}))`,
    to,
  );
}

/** All of a member's tasks in the firm, or with the firm's own id the unassigned ones. */
export const handOverTasks = (trx: Db, fromId: number, to: Parties): Promise<void> =>
  moveTasks(trx, sql`"assigneeId" = ${fromId}`, to);

/** A member's own work has become the firm's. A task that is about none of it stays private. */
export async function giveTasks(trx: Db, { agencyId, agentId }: Parties): Promise<void> {
  await trx
    .updateTable('tasks')
    .set({ firmId: agencyId })
    .where('assigneeId', '=', agentId)
    .where('firmId', 'is', null)
    .where(sql<boolean>`coalesce("personId", "inquiryId", "listingId", "dealId") is not null`)
    .execute();
}
