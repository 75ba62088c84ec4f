import { can, firmWhere } from '@agent-panel/domain/core';
import { LEAD_LIMITS, statusesOf } from '@agent-panel/domain/leads';
import type { DayPage } from '@agent-panel/validation/clients';
import { sql } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { readPage } from '../../platform/search/read-page';
import { AWAITS_BOOKING } from '../buyers';
import { asListed, dayBounds, inquiriesOf, IS_UNREACHED, readDiary } from '../leads';
import { listTasks } from '../tasks';

const FIRST = { page: 0, size: LEAD_LIMITS.dayItems };
const END_OF_TIME = '9999-12-31';

/** The caller's own day. A manager's also has what is unassigned. */
export async function readDay(db: Db, caller: Caller, timeZone: string): Promise<DayPage> {
  const { today, tomorrow } = dayBounds(timeZone);
  const now = Date.now();
  const unreached = inquiriesOf(db, caller)
    .where('agentId', 'in', [caller.id, firmWhere(caller, 'manage-firm') ?? caller.id])
    .where(IS_UNREACHED)
    .orderBy(sql`case when "lastOutcome" is null then 0 else 1 end`)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc');
  const leads = await readPage(unreached, FIRST, (row) => row);
  const tasks = await listTasks(db, caller, {
    ...FIRST,
    state: 'open',
    whose: 'mine',
    until: tomorrow,
  });
  const viewings = await readDiary(db, caller, { from: today, until: END_OF_TIME }, true);
  const isOver = ({ startsAt, minutes }: (typeof viewings)[number]): number =>
    Number(Date.parse(startsAt) + minutes * 60_000 < now);
  const membership = await db
    .selectFrom('memberships')
    .select('isOnDuty')
    .where('accountId', '=', caller.id)
    .executeTakeFirst();
  return {
    leads: {
      total: leads.totalElements,
      items: await asListed(db, caller, leads.content, timeZone),
    },
    tasks: { total: tasks.totalElements, items: tasks.content },
    viewings: {
      total: viewings.length,
      items: viewings.sort((a, b) => isOver(a) - isOver(b)).slice(0, LEAD_LIMITS.todayItems),
    },
    viewingRequests: await db
      .selectFrom('shortlistItems')
      .innerJoin('shortlists', 'shortlists.id', 'shortlistId')
      .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
      .select(['inquiryId', 'name', 'listingName'])
      .distinct()
      .where('agentId', '=', caller.id)
      .where('status', 'in', statusesOf('PENDING'))
      .where(AWAITS_BOOKING)
      .orderBy('inquiryId', 'desc')
      .limit(FIRST.size)
      .execute(),
    isOnDuty: membership && can(caller, 'sell') ? membership.isOnDuty === 1 : null,
  };
}
