import { ROLE } from '@agent-panel/domain/core';
import type { Inquiry } from '@agent-panel/validation/leads';
import type { Db } from '../../platform/database/tables';
import { MANAGERS_NOTICES } from '../firms';
import { forgetNotifications } from '../notifications';
import { newestFirst } from './export-inquiries';
import { inquiriesOf, type Inquiries, type InquiryOwner } from './inquiry-scope';
import { DEVELOPERS_NOTICE } from './new-inquiries';

/** What the firm holds: not a manager's own from before they joined, nor what a leaver took along. */
export function leadsOfFirm(db: Db, agencyId: number, personIds?: number[]): Inquiries {
  const firm: InquiryOwner = { id: agencyId, roleId: ROLE.agency };
  const held = inquiriesOf(db, firm);
  return personIds ? held.where('personId', 'in', [0, ...personIds]) : held;
}

/** Each lead with all of its timeline and viewings. */
export async function* wholeLeads(db: Db, leads: Inquiries): AsyncGenerator<Inquiry[]> {
  for await (const batch of newestFirst(leads)) {
    const ids = batch.map(({ id }) => id);
    const events = await db
      .selectFrom('inquiryEvents')
      .selectAll()
      .where('inquiryId', 'in', ids)
      .orderBy('id')
      .execute();
    const viewings = await db
      .selectFrom('viewings')
      .selectAll()
      .where('inquiryId', 'in', ids)
      .orderBy('id')
      .execute();
    yield batch.map((lead) => ({
      ...lead,
      timeline: events.filter(({ inquiryId }) => inquiryId === lead.id),
      viewings: viewings.filter(({ inquiryId }) => inquiryId === lead.id),
    }));
  }
}

/** Their timelines, viewings and notifications go with them. Returns how many leads went. */
export async function eraseLeadsOf(trx: Db, personIds: number[]): Promise<number> {
  const erased = await trx
    .deleteFrom('inquiries')
    .where('personId', 'in', personIds)
    .returning('id')
    .execute();
  const subjectIds = erased.map(({ id }) => id);
  await forgetNotifications(trx, {
    kinds: ['inquiry', MANAGERS_NOTICES.lead, DEVELOPERS_NOTICE],
    subjectIds,
  });
  return erased.length;
}
