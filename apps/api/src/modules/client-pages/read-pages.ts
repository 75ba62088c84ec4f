import { isPendingInquiry, LEAD_LIMITS } from '@agent-panel/domain/leads';
import type { ClientWork, LeadPage, PersonPage } from '@agent-panel/validation/clients';
import { sql } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { readBuyer } from '../buyers';
import { dealSeenBy, readClientTimeline } from '../deals';
import {
  asListed,
  colleagueWith,
  comingFirst,
  inquiriesOf,
  leadWorkedBy,
  readActivity,
  readInquiry,
} from '../leads';
import { unitsOf } from '../owners';
import { isFromTheirTime, personKeptBy, readContact } from '../people';
import { aboutPeople, tasksOf } from '../tasks';
import { notesOf } from './person-notes';

/** Of each of a page's lists. */
const MOST_SHOWN = 50;

async function readWork(
  db: Db,
  caller: Caller,
  personId: number | null,
  inquiryId: number | null,
): Promise<ClientWork> {
  const leads = sql`(select id from inquiries where ${personId === null ? sql`id = ${inquiryId}` : sql`"personId" = ${personId}`} and ${leadWorkedBy(caller)})`;
  const person = await db
    .selectFrom('people')
    .select('language')
    .where('id', '=', personId)
    .where(personKeptBy(caller))
    .executeTakeFirst();
  const theirDeals = sql<boolean>`deals.id in (
    select id from deals where "inquiryId" in ${leads}
    union select id from deals where ${isFromTheirTime('deals', [personId ?? 0])})`;
  return {
    buyer: inquiryId === null ? null : await readBuyer(db, caller, inquiryId),
    tasks: await tasksOf(db, caller)
      .where(personId === null ? sql<boolean>`"inquiryId" = ${inquiryId}` : aboutPeople([personId]))
      .where('doneAt', 'is', null)
      .orderBy('dueAt')
      .orderBy('id')
      .limit(MOST_SHOWN)
      .execute(),
    deals: await db
      .selectFrom('deals')
      .select(['id', 'listingName', 'price', 'kind', 'stage'])
      .where(theirDeals)
      .where(dealSeenBy(caller))
      .orderBy('updatedAt', 'desc')
      .limit(MOST_SHOWN)
      .execute(),
    notes: personId === null ? [] : await notesOf(db, caller, personId),
    language: person?.language ?? null,
  };
}

export async function readLeadPage(
  db: Db,
  caller: Caller,
  id: number,
  timeZone: string,
): Promise<LeadPage> {
  const [inquiry] = await asListed(db, caller, [await readInquiry(db, caller, id)], timeZone);
  if (!inquiry) throw notFound('Inquiry');
  const worked = await db
    .selectFrom('inquiries')
    .select('personId')
    .where('id', '=', id)
    .where(leadWorkedBy(caller))
    .executeTakeFirst();
  return {
    inquiry,
    ...(await readActivity(db, caller, inquiry)),
    work: worked ? await readWork(db, caller, worked.personId, id) : null,
  };
}

export async function readPersonPage(
  db: Db,
  caller: Caller,
  id: number,
  timeZone: string,
): Promise<PersonPage> {
  const contact = await readContact(db, caller, id);
  const idsOf = (entries: typeof contact.entries): number[] => [
    0,
    ...entries.flatMap(({ inquiryId }) => inquiryId ?? []),
  ];
  const open = contact.entries.filter(({ status }) => status && isPendingInquiry(status));
  const leads = await inquiriesOf(db, caller)
    .where('id', 'in', idsOf(open))
    .orderBy('id', 'desc')
    .limit(MOST_SHOWN)
    .execute();
  return {
    contact,
    colleague: contact.canEdit ? null : await colleagueWith(db, caller, id),
    leads: await asListed(db, caller, leads, timeZone),
    viewings: await db
      .selectFrom('viewings')
      .selectAll()
      .where('inquiryId', 'in', idsOf(contact.entries))
      .where('cancelledAt', 'is', null)
      .orderBy(comingFirst())
      .orderBy('startsAt')
      .limit(LEAD_LIMITS.viewings)
      .execute(),
    units: await unitsOf(db, caller, id),
    timeline: await readClientTimeline(db, caller, id),
    work: await readWork(db, caller, id, leads[0]?.id ?? contact.inquiryId),
  };
}
