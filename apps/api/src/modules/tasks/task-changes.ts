import { firmOf, type Affiliated } from '@agent-panel/domain/core';
import type { TaskChange, TaskInput } from '@agent-panel/validation/leads';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { badField, HttpError, notFound } from '../../platform/http/http-error';
import { holdOwners, nameOf, requireActiveMember } from '../firms';
import { forgetNotifications, notify } from '../notifications';
import { followUpChanged, subjectFinders, type SubjectField } from './task-news';
import { taskSeenBy } from './task-queries';
import { dueColumns, insertTask, removeTasks, TASK_NOTICE } from './task-store';
import type { StoredTask } from './tasks-table';

const SUBJECTS: [SubjectField, string][] = [
  ['contactId', 'Contact'],
  ['inquiryId', 'Inquiry'],
  ['dealId', 'Deal'],
  ['listingId', 'Property'],
];

/** That of the first thing that it is about. A task about nothing is the caller's firm's. */
async function owningFirm(trx: Db, caller: Affiliated, input: TaskInput): Promise<number | null> {
  const firms = [];
  for (const [field, noun] of SUBJECTS) {
    const id = input[field];
    if (!id) continue;
    const subject = await subjectFinders.get(field)?.(trx, caller, id);
    if (!subject) throw notFound(noun);
    firms.push(subject.firmId);
  }
  return firms.length > 0 ? (firms[0] ?? null) : firmOf(caller);
}

async function requireAssignee(trx: Db, firmId: number | null, agentId: number): Promise<void> {
  if (firmId === null)
    throw badField('assigneeId', "Only a task about a firm's work can be assigned.");
  await requireActiveMember(trx, { agencyId: firmId, agentId }, 'assigneeId');
}

async function tellAssignee(
  trx: Db,
  caller: Affiliated,
  { id, title, assigneeId }: Pick<StoredTask, 'id' | 'title' | 'assigneeId'>,
): Promise<void> {
  if (assigneeId === caller.id) return;
  await notify(trx, assigneeId, {
    kind: TASK_NOTICE,
    title: '{{name}} gave you a task',
    link: '?section=viewings&show=tasks',
    subjectId: id,
    subjectName: await nameOf(trx, caller.id),
    detail: title,
  });
}

export async function addTask(trx: Db, caller: Affiliated, input: TaskInput): Promise<number> {
  const { title, dueAt, contactId: personId, inquiryId, listingId, dealId } = input;
  const own = await holdOwners(trx, caller.id);
  const firmId = await owningFirm(trx, caller, input);
  const assigneeId = input.assigneeId ?? own.agentId;
  if (assigneeId !== own.agentId) await requireAssignee(trx, firmId, assigneeId);
  const about = { personId, inquiryId, listingId, dealId };
  const id = await insertTask(trx, {
    title,
    dueAt,
    ...about,
    assigneeId,
    firmId,
    creatorId: caller.id,
  });
  await tellAssignee(trx, caller, { id, title, assigneeId });
  return id;
}

const findTask = (trx: Db, caller: Affiliated, id: number): Promise<StoredTask> =>
  trx
    .selectFrom('tasks')
    .selectAll()
    .where('id', '=', id)
    .where(taskSeenBy(caller))
    .executeTakeFirstOrThrow(() => notFound('Task'));

async function requireNoOtherFollowUp(trx: Db, { inquiryId }: StoredTask): Promise<void> {
  const other = await trx
    .selectFrom('tasks')
    .select('id')
    .where((eb) => eb.and({ inquiryId, kind: 'follow-up' }))
    .where('doneAt', 'is', null)
    .executeTakeFirst();
  if (other) throw new HttpError(409, 'This lead has a newer follow-up.').withCode('wrong-state');
}

export async function changeTask(
  trx: Db,
  caller: Affiliated,
  id: number,
  change: TaskChange,
): Promise<void> {
  const before = await findTask(trx, caller, id);
  const {
    title = before.title,
    dueAt = before.dueAt,
    assigneeId = before.assigneeId,
    isDone = before.doneAt !== null,
  } = change;
  const inquiryId = before.kind === 'follow-up' ? before.inquiryId : null;
  const isReassigned = assigneeId !== before.assigneeId;
  if (isReassigned && inquiryId)
    throw badField('assigneeId', 'A follow-up goes with its lead. Assign the lead instead.');
  if (isReassigned) await requireAssignee(trx, before.firmId, assigneeId);
  if (inquiryId && before.doneAt && !isDone) await requireNoOtherFollowUp(trx, before);
  // The lead's row is held before the task's, as when the lead itself is changed.
  if (inquiryId && !(before.doneAt && isDone))
    await followUpChanged.announce(trx, { inquiryId, by: caller, dueAt: isDone ? null : dueAt });
  await trx
    .updateTable('tasks')
    .set({
      title,
      assigneeId,
      ...dueColumns(dueAt),
      ...(isDone && { remindAt: null }),
      doneAt: isDone ? (before.doneAt ?? new Date().toISOString()) : null,
      // Whoever passes it on can still see it, and take it back.
      ...(isReassigned && {
        creatorId: before.assigneeId === caller.id ? caller.id : before.creatorId,
      }),
    })
    .where('id', '=', id)
    .execute();
  if (!isReassigned) return;
  await forgetNotifications(trx, { kinds: [TASK_NOTICE], subjectIds: [id] });
  await tellAssignee(trx, caller, { id, title, assigneeId });
}

export async function deleteTask(trx: Db, caller: Affiliated, id: number): Promise<void> {
  const { kind, inquiryId, doneAt } = await findTask(trx, caller, id);
  if (kind === 'follow-up' && inquiryId && !doneAt)
    await followUpChanged.announce(trx, { inquiryId, by: caller, dueAt: null });
  await removeTasks(trx, sql`id = ${id}`);
}
