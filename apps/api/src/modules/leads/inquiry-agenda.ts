import { LEAD_LIMITS, responseFigures } from '@agent-panel/domain/leads';
import type { ComingViewings, WeeklyInquiries } from '@agent-panel/validation/leads';
import type { Db } from '../../platform/database/tables';
import { readPage } from '../../platform/search/read-page';
import { viewingsAhead } from './inquiry-queries';
import { leadSeenBy, seesViewing, type InquiryOwner } from './inquiry-scope';
import { lastWeeks } from './local-days';
import { comingFirst } from './viewing-order';

export async function comingViewings(
  db: Db,
  owner: InquiryOwner,
  timeZone: string,
): Promise<ComingViewings> {
  const ahead = viewingsAhead(db, timeZone)
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .selectAll('viewings')
    .select((eb) => ['name', eb.fn.coalesce('listingName', 'propertyName').as('propertyName')])
    .where(leadSeenBy(owner))
    .where(seesViewing(owner))
    .orderBy(comingFirst())
    .orderBy('startsAt')
    .orderBy('viewings.id');
  const page = await readPage(ahead, { page: 0, size: LEAD_LIMITS.todayItems }, (row) => row);
  return { total: page.totalElements, items: page.content };
}

export async function inquiriesByWeek(
  db: Db,
  owner: InquiryOwner,
  timeZone: string,
): Promise<WeeklyInquiries> {
  const weeks = [];
  for (const { monday, from, until } of lastWeeks(LEAD_LIMITS.weeks, timeZone)) {
    const received = await db
      .selectFrom('inquiries')
      .select(['createdAt', 'firstResponseAt'])
      .where(leadSeenBy(owner))
      .where('createdAt', '>=', from)
      .where('createdAt', '<', until)
      .execute();
    weeks.push({ monday, received });
  }
  return {
    ...responseFigures(weeks.flatMap(({ received }) => received)),
    weeks: weeks.map(({ monday, received }) => ({ monday, ...responseFigures(received) })),
  };
}
