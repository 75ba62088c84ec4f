import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import { forgetNotifications } from '../notifications';
import type { StoredTask } from './tasks-table';

export const TASK_NOTICE = 'task';

export type NewTask = Pick<StoredTask, 'title' | 'dueAt' | 'assigneeId' | 'firmId'> &
  Partial<
    Pick<
      StoredTask,
      'kind' | 'creatorId' | 'personId' | 'inquiryId' | 'listingId' | 'dealId' | 'key'
    >
  >;

/** A time that has passed needs no reminder. */
export const dueColumns = (dueAt: string): Pick<StoredTask, 'dueAt' | 'remindAt'> => ({
  dueAt,
  remindAt: dueAt > new Date().toISOString() ? dueAt : null,
});

export async function insertTask(trx: Db, task: NewTask): Promise<number> {
  const { id } = await trx
    .insertInto('tasks')
    .values({
      kind: 'task',
      ...task,
      ...dueColumns(task.dueAt),
      createdAt: new Date().toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** For a task whose cause has passed. One that is done stays as it was. */
export async function finishTask(trx: Db, id: number): Promise<void> {
  await trx
    .updateTable('tasks')
    .set({ doneAt: new Date().toISOString(), remindAt: null })
    .where('id', '=', id)
    .where('doneAt', 'is', null)
    .execute();
}

/** Their reminders go too, since a title can name a client. */
export async function removeTasks(trx: Db, which: Condition): Promise<void> {
  const removed = await trx.deleteFrom('tasks').where(which).returning('id').execute();
  await forgetNotifications(trx, { kinds: [TASK_NOTICE], subjectIds: removed.map(({ id }) => id) });
}

interface Worked {
  id: number;
  agentId: number;
  firmId: number | null;
}

/**
 * Makes a deal's keyed tasks these, inside the caller's transaction. A key that is not among them loses its open
 * task, so an empty list removes all. What is done stays done, and what was typed by hand has no key and stays.
 */
export async function setDealTasks(
  trx: Db,
  { id: dealId, agentId: assigneeId, firmId }: Worked,
  wanted: { key: string; title: string; dueAt: string }[],
): Promise<void> {
  const keys = sql.join(['', ...wanted.map(({ key }) => key)]);
  await removeTasks(trx, sql`"dealId" = ${dealId} and "doneAt" is null and key not in (${keys})`);
  for (const task of wanted) {
    const { numUpdatedRows } = await trx
      .updateTable('tasks')
      .set({ title: task.title, ...dueColumns(task.dueAt) })
      .where((eb) => eb.and({ dealId, key: task.key }))
      .executeTakeFirstOrThrow();
    if (Number(numUpdatedRows) === 0)
      await insertTask(trx, { ...task, dealId, assigneeId, firmId });
  }
}

/** Makes the lead's one open follow-up due at this time. Null ends it. */
export async function setFollowUpTask(trx: Db, lead: Worked, dueAt: string | null): Promise<void> {
  const { numUpdatedRows } = await trx
    .updateTable('tasks')
    .set(dueAt ? dueColumns(dueAt) : { doneAt: new Date().toISOString(), remindAt: null })
    .where((eb) => eb.and({ inquiryId: lead.id, kind: 'follow-up' }))
    .where('doneAt', 'is', null)
    .executeTakeFirstOrThrow();
  if (!dueAt || Number(numUpdatedRows) > 0) return;
  const { id: inquiryId, agentId: assigneeId, firmId } = lead;
  await insertTask(trx, {
    kind: 'follow-up',
    title: 'Follow up',
    dueAt,
    inquiryId,
    assigneeId,
    firmId,
  });
}
