import { ROLE } from '@agent-panel/domain/core';
import type { Person, PersonQuery } from '@agent-panel/validation/firms';
import type { Inquiry } from '@agent-panel/validation/leads';
import type { Db } from '../../platform/database/tables';
import { readPage } from '../../platform/search/read-page';
import { MANAGERS_NOTICES } from '../agencies';
import { forgetNotifications } from '../notifications';
import { newestFirst } from './export-inquiries';
import { inquiriesOf, stillHeldBy, type Inquiries, type InquiryOwner } from './inquiry-scope';
import { DEVELOPERS_NOTICE } from './new-inquiries';
import { hasContactOf } from './same-contact';

const MAX_SHOWN = 50;

/** What the firm holds: not a manager's own from before they joined, nor what a leaver took along. */
export function leadsOfFirm(db: Db, agencyId: number, person?: PersonQuery): Inquiries {
  const firm: InquiryOwner = { id: agencyId, roleId: ROLE.agency };
  const held = inquiriesOf(db, firm).where(stillHeldBy(firm));
  return person ? held.where(hasContactOf([person])) : held;
}

export async function findPerson(db: Db, agencyId: number, person: PersonQuery): Promise<Person> {
  const leads = leadsOfFirm(db, agencyId, person).orderBy('id', 'desc');
  const { content, totalElements } = await readPage(
    leads,
    { page: 0, size: MAX_SHOWN },
    (row) => row,
  );
  return { total: totalElements, leads: content };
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
export async function erasePerson(trx: Db, agencyId: number, person: PersonQuery): Promise<number> {
  const erased = await trx
    .deleteFrom('inquiries')
    .where('id', 'in', leadsOfFirm(trx, agencyId, person).clearSelect().select('id'))
    .returning('id')
    .execute();
  const subjectIds = erased.map(({ id }) => id);
  await forgetNotifications(trx, {
    kinds: ['inquiry', MANAGERS_NOTICES.lead, DEVELOPERS_NOTICE],
    subjectIds,
  });
  return erased.length;
}
