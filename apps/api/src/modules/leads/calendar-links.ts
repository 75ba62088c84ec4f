import type { CalendarAddress } from '@agent-panel/validation/leads';
import { newToken } from '../../platform/access/link-tokens';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { DAY_MS } from '../../platform/jobs/define-job';
import { viewingCalendar } from './viewing-calendar';
import { MAX_IN_DIARY } from './viewing-diary';

export interface CalendarLinksTable {
  accountId: number;
  token: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    calendarLinks: CalendarLinksTable;
  }
}

const PAST_DAYS = 30;

export async function readAddress(db: Db, accountId: number): Promise<CalendarAddress> {
  const link = await db
    .selectFrom('calendarLinks')
    .select('token')
    .where('accountId', '=', accountId)
    .executeTakeFirst();
  return { path: link ? `/api/calendars/${link.token}/viewings.ics` : null };
}

/** The one before it stops working. */
export async function renewAddress(db: Db, accountId: number): Promise<CalendarAddress> {
  const token = newToken();
  await db
    .insertInto('calendarLinks')
    .values({ accountId, token })
    .onConflict((conflict) => conflict.column('accountId').doUpdateSet({ token }))
    .execute();
  return readAddress(db, accountId);
}

export async function endAddress(db: Db, accountId: number): Promise<void> {
  await db.deleteFrom('calendarLinks').where('accountId', '=', accountId).execute();
}

/** The viewings of the leads that the account has now, so one that is handed over leaves the calendar. */
export async function calendarAt(db: Db, token: string): Promise<string> {
  const { accountId } = await db
    .selectFrom('calendarLinks')
    .innerJoin('accounts', 'accounts.id', 'accountId')
    .select('accountId')
    .where('token', '=', token)
    .where('isActive', '=', 1)
    .executeTakeFirstOrThrow(() => notFound('Calendar'));
  const viewings = await db
    .selectFrom('viewings')
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .selectAll('viewings')
    .select(['name', 'phone', 'email', 'propertyName'])
    .where('agentId', '=', accountId)
    .where('startsAt', '>', new Date(Date.now() - PAST_DAYS * DAY_MS).toISOString())
    .orderBy('startsAt')
    .limit(MAX_IN_DIARY)
    .execute();
  return viewingCalendar(viewings);
}
