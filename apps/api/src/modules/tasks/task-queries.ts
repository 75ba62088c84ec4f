import { firmOf, firmWhere, type Affiliated } from '@agent-panel/domain/core';
import type { Page } from '@agent-panel/validation/core';
import type { Task, TaskQuery } from '@agent-panel/validation/leads';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { readInBatches } from '../../platform/http/stream-rows';
import type { Condition } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { personKeptBy } from '../people';
import type { StoredTask } from './tasks-table';

const BATCH_ROWS = 500;

/** The one rule for who sees and changes a task: its assignee and, inside its firm, its maker and the managers. */
export function taskSeenBy(caller: Affiliated): Condition {
  const managed = firmWhere(caller, 'manage-firm');
  const own: Condition = sql`(tasks."assigneeId" = ${caller.id} or tasks."creatorId" = ${caller.id})
    and (tasks."firmId" is null or tasks."firmId" = ${firmOf(caller)})`;
  return managed === null ? sql`(${own})` : sql`((${own}) or tasks."firmId" = ${managed})`;
}

/** The tasks about these people, or about any of their leads. */
export function aboutPeople(personIds: number[]): Condition {
  const ids = sql.join([0, ...personIds]);
  return sql`tasks.id in (
    select id from tasks where "personId" in (${ids})
    union select id from tasks where "inquiryId" in (select id from inquiries where "personId" in (${ids})))`;
}

/** A client is named only to someone who has them, and by what their own lead says. */
export function tasksOf(db: Db, caller: Affiliated): SelectQueryBuilder<Tables, 'tasks', Task> {
  const isWorked = sql`(inquiries."agentId" = ${caller.id} or inquiries."agencyId" = ${firmWhere(caller, 'manage-firm')})`;
  return db
    .selectFrom('tasks')
    .select([
      'id',
      'kind',
      'title',
      'dueAt',
      'doneAt',
      'assigneeId',
      'inquiryId',
      'listingId',
      'dealId',
    ])
    .select([
      'personId as contactId',
      sql<string>`(select name from accounts where accounts.id = tasks."assigneeId")`.as(
        'assigneeName',
      ),
      sql<string | null>`coalesce(
        (select name from inquiries where inquiries.id = tasks."inquiryId" and ${isWorked}),
        (select name from people where people.id = tasks."personId" and ${personKeptBy(caller)}),
        (select min(name) from inquiries where inquiries."personId" = tasks."personId" and ${isWorked}))`.as(
        'clientName',
      ),
      sql<string | null>`coalesce(
        (select name from listings where listings.id = tasks."listingId"),
        (select "listingName" from deals where deals.id = tasks."dealId"))`.as('listingName'),
    ])
    .where(taskSeenBy(caller));
}

export const readTask = (db: Db, caller: Affiliated, id: number): Promise<Task> =>
  tasksOf(db, caller)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('Task'));

/** Open ones soonest first, and done ones latest first. A manager's own include the unassigned. */
export function listTasks(db: Db, caller: Affiliated, query: TaskQuery): Promise<Page<Task>> {
  const { state, whose, from, until, contactId, listingId, dealId } = query;
  let tasks = tasksOf(db, caller).where((eb) => eb.and({ listingId, dealId }));
  if (whose === 'mine')
    tasks = tasks.where('assigneeId', 'in', [
      caller.id,
      firmWhere(caller, 'manage-firm') ?? caller.id,
    ]);
  if (contactId) tasks = tasks.where(aboutPeople([contactId]));
  if (from) tasks = tasks.where('dueAt', '>=', from);
  if (until) tasks = tasks.where('dueAt', '<', until);
  const ordered =
    state === 'open'
      ? tasks.where('doneAt', 'is', null).orderBy('dueAt')
      : tasks.where('doneAt', 'is not', null).orderBy('doneAt', 'desc');
  return readPage(ordered.orderBy('id'), query, (task) => task);
}

/** For an export. */
export function storedTasks(db: Db, which: Condition): AsyncGenerator<StoredTask[]> {
  const all = db.selectFrom('tasks').selectAll().where(which).orderBy('id').limit(BATCH_ROWS);
  return readInBatches<StoredTask>((last) => all.where('id', '>', last?.id ?? 0).execute());
}
