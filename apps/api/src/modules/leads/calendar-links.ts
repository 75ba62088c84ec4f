import type { CalendarAddress } from '@agent-panel/validation/leads';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { DAY_MS } from '../../platform/jobs/define-job';
import { defineLink } from '../../platform/links/secret-links';
import { accountsWithPlace } from '../accounts';
import { readBrand } from '../brand';
import { nameOf } from '../firms';
import { tasksOf } from '../tasks';
import { viewingCalendar } from './viewing-calendar';
import { MAX_IN_DIARY } from './viewing-diary';

export const calendarLink = defineLink('calendar', { isShownAgain: true });

const PAST_DAYS = 30;

export async function readAddress(db: Db, accountId: number): Promise<CalendarAddress> {
  const [link] = await calendarLink.show(db, [accountId]);
  return { path: link?.token ? `/api/calendars/${link.token}/viewings.ics` : null };
}

/** The viewings of the leads that the account has now, so one that is handed over leaves the calendar. */
export async function calendarAt(db: Db, token: string): Promise<string> {
  const account = await accountsWithPlace(db)
    .where('accounts.id', '=', (await calendarLink.open(db, token))?.subjectId ?? 0)
    .where('isActive', '=', 1)
    .executeTakeFirstOrThrow(() => notFound('Calendar'));
  const viewings = await db
    .selectFrom('viewings')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .selectAll('viewings')
    .select(['name', 'phone', 'email', 'propertyName'])
    .where('agentId', '=', account.id)
    .where('startsAt', '>', new Date(Date.now() - PAST_DAYS * DAY_MS).toISOString())
    .orderBy('startsAt')
    .limit(MAX_IN_DIARY)
    .execute();
  const tasks = await tasksOf(db, account)
    .where('assigneeId', '=', account.id)
    .where('doneAt', 'is', null)
    .orderBy('dueAt')
    .limit(MAX_IN_DIARY)
    .execute();
  const site = (await readBrand(db)).name ?? 'Agent Panel';
  return viewingCalendar(viewings, { name: `${site}: ${await nameOf(db, account.id)}`, tasks });
}
