import type { Db } from '../../platform/database/tables';
import { defineJob } from '../../platform/jobs/define-job';
import { notify, type Notice } from '../notifications';
import { TASK_NOTICE } from './task-store';
import type { StoredTask } from './tasks-table';

const AT_ONCE = 500;
/** Any more that fall due together make one notification. */
const MOST_NOTICES = 3;
const LIST = '?section=viewings&show=tasks';

function linkTo({ inquiryId, personId, dealId }: StoredTask): string {
  if (inquiryId) return `?section=inquiries&open=${inquiryId}`;
  if (personId) return `?section=clients&open=${personId}`;
  return dealId ? `?section=deals&deal=${dealId}` : LIST;
}

async function reminderOf(trx: Db, task: StoredTask): Promise<Notice> {
  const notice = { kind: TASK_NOTICE, link: linkTo(task), subjectId: task.id, detail: null };
  if (task.kind === 'task')
    return { ...notice, title: 'Due now: {{name}}', subjectName: task.title };
  const { name } = await trx
    .selectFrom('inquiries')
    .select('name')
    .where('id', '=', task.inquiryId)
    .executeTakeFirstOrThrow();
  return { ...notice, title: 'Time to follow up with {{name}}', subjectName: name };
}

/** Says whether more may be due. */
async function remindSome(trx: Db): Promise<boolean> {
  const due = trx
    .selectFrom('tasks')
    .select('id')
    .where('remindAt', '<=', new Date().toISOString())
    .limit(AT_ONCE);
  const taken = await trx
    .updateTable('tasks')
    .set({ remindAt: null })
    .where('id', 'in', due)
    .returningAll()
    .execute();
  const open = taken.filter(({ doneAt }) => doneAt === null);
  for (const assigneeId of new Set(open.map((task) => task.assigneeId))) {
    const own = open.filter((task) => task.assigneeId === assigneeId);
    if (own.length <= MOST_NOTICES)
      for (const task of own) await notify(trx, assigneeId, await reminderOf(trx, task));
    else
      await notify(trx, assigneeId, {
        kind: TASK_NOTICE,
        title: 'Tasks due now: {{name}}',
        link: LIST,
        subjectId: 0,
        subjectName: String(own.length),
        detail: null,
      });
  }
  return taken.length === AT_ONCE;
}

export const taskReminders = defineJob<null>({
  name: 'task-reminders',
  title: 'Reminding of tasks',
  everyMs: 60_000,
  async run({ db }) {
    for (let hasMore = true; hasMore;) hasMore = await db.transaction().execute(remindSome);
  },
});
