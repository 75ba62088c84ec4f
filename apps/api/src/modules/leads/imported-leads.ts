import { foldForSearch } from '@agent-panel/domain/core';
import { firstStatusOf, isPendingInquiry } from '@agent-panel/domain/leads';
import type { LeadRow } from '@agent-panel/validation/import';
import { sql, type Selectable } from 'kysely';
import { atomically } from '../../platform/database/atomically';
import { insertedIds } from '../../platform/database/inserted-ids';
import type { Db } from '../../platform/database/tables';
import { DAY_MS } from '../../platform/jobs/define-job';
import type { Condition } from '../../platform/search/filter-to-sql';
import { allOf } from '../../platform/search/word-search';
import type { Owners } from '../firms';
import type { ListingRow } from '../listings';
import { dropUnrecorded, peopleFor } from '../people';
import { setFollowUpTask } from '../tasks';
import type { InquiriesTable } from './inquiries-table';
import { contactColumns, listingColumns } from './inquiry-columns';
import { leadWorkedBy, type InquiryOwner } from './inquiry-scope';
import { tellPerson } from './lead-person';
import { hasContactOf } from './same-contact';

export interface ImportedLead extends LeadRow {
  holder: Owners;
  listing: ListingRow | undefined;
}

type Lead = Selectable<InquiriesTable>;

/** What a later file can change. */
export type LeadValues = Pick<
  Lead,
  'name' | 'phone' | 'email' | 'message' | 'source' | 'campaign' | 'status' | 'followUpAt'
>;

/** For a reference that names no listing. */
export const withReference = (message: string, reference: string): string =>
  [message, reference && `[${reference.slice(0, 50)}]`].filter(Boolean).join('\n');

/** Gives the owner's leads that have a row's name, and its phone or else its email, newest first. */
export async function leadsOfSame(
  db: Db,
  owner: InquiryOwner,
  rows: LeadRow[],
): Promise<(row: LeadRow) => Lead[]> {
  const stored = await db
    .selectFrom('inquiries')
    .selectAll()
    .where(hasContactOf(rows))
    .where(leadWorkedBy(owner))
    .orderBy('id', 'desc')
    .execute();
  return ({ name, phone, email }) =>
    stored.filter(
      (other) =>
        (phone ? other.phone === phone : other.email.toLowerCase() === email?.toLowerCase()) &&
        other.searchName === foldForSearch(name),
    );
}

/** Of one person's leads: whether it has the row's words and listing and, if the row is dated, came within a day. */
export const isSameLead = (
  other: Lead,
  { ownWords, reference, listing, receivedAt }: ImportedLead,
): boolean =>
  other.message.startsWith(ownWords) &&
  // Its listing may have come in since.
  (!reference ||
    other.propertyId === listing?.id ||
    other.message.endsWith(withReference('', reference))) &&
  (!receivedAt || Math.abs(Date.parse(other.createdAt) - Date.parse(receivedAt)) < DAY_MS);

/** They are history, so nobody is notified and no clock starts. Returns their ids, in order. */
export async function addImportedLeads(
  trx: Db,
  owner: InquiryOwner,
  leads: ImportedLead[],
  importId: number,
): Promise<number[]> {
  const personIds = await peopleFor(trx, owner, leads, importId);
  const now = new Date().toISOString();
  const rows = leads.map((lead, at) => {
    const { holder, message, campaign } = lead;
    const source = lead.source ?? 'other';
    const status = lead.status ?? firstStatusOf(source);
    return {
      ...contactColumns(lead, message),
      ...listingColumns(lead.listing),
      ...{ message, source, campaign, status, importId },
      ...{ agentId: holder.agentId, agencyId: holder.agencyId, firmId: holder.firmId },
      personId: personIds[at] ?? null,
      createdAt: lead.receivedAt ?? now,
      followUpAt: keptFollowUp({ status, followUpAt: lead.followUpAt }),
      isUnreached: 0 as const,
    };
  });
  const ids = insertedIds(await trx.insertInto('inquiries').values(rows).returning('id').execute());
  for (const [at, row] of rows.entries())
    if (row.followUpAt) await setFollowUpTask(trx, { ...row, id: ids[at] ?? 0 }, row.followUpAt);
  return ids;
}

/** A finished lead is overdue for nothing. */
const keptFollowUp = ({
  status,
  followUpAt,
}: Pick<Lead, 'status' | 'followUpAt'>): string | null =>
  isPendingInquiry(status) || Date.parse(followUpAt ?? '') > Date.now() ? followUpAt : null;

export const readImportedLead = (db: Db, id: number): Promise<Lead> =>
  db.selectFrom('inquiries').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

/** It is nobody's work, so it adds nothing to the timeline and is no response. */
export async function changeImportedLead(
  trx: Db,
  id: number,
  change: Partial<LeadValues>,
): Promise<void> {
  const before = await readImportedLead(trx, id);
  const after = { ...before, ...change };
  const { message, source, campaign, status } = after;
  const followUpAt = keptFollowUp(after);
  await trx
    .updateTable('inquiries')
    .set({ ...contactColumns(after, message), message, source, campaign, status, followUpAt })
    .where('id', '=', id)
    .execute();
  if (followUpAt !== before.followUpAt) await setFollowUpTask(trx, before, followUpAt);
  if ((change.name ?? change.phone ?? change.email) !== undefined)
    await tellPerson(trx, id, before);
}

const heldOf = (owner: InquiryOwner, importId: number): Condition =>
  sql`inquiries."importId" = ${importId} and ${leadWorkedBy(owner)}`;

/** By table: which of its rows are somebody's work. A follow-up that was set or done is on the timeline. */
const WORK_ON_A_LEAD = {
  inquiryEvents: sql`kind <> 'assigned'`,
  requirements: sql`requirements."importId" is null`,
  tasks: sql`kind <> 'follow-up'`,
  shortlists: sql`1 = 1`,
  documents: sql`1 = 1`,
  deals: sql`1 = 1`,
};

const IS_UNTOUCHED = allOf(
  Object.entries(WORK_ON_A_LEAD).map(
    ([table, isWork]) =>
      sql`not exists (select 1 from ${sql.table(table)} where "inquiryId" = inquiries.id and ${isWork})`,
  ),
);

export function countImportedLeads(
  db: Db,
  owner: InquiryOwner,
  importId: number,
): Promise<{ leads: number; undoable: number }> {
  return db
    .selectFrom('inquiries')
    .select(({ fn }) => [
      fn.countAll<number>().as('leads'),
      fn.countAll<number>().filterWhere(IS_UNTOUCHED).as('undoable'),
    ])
    .where(heldOf(owner, importId))
    .executeTakeFirstOrThrow();
}

/** Deletes those that nobody has worked on. Returns how many. */
export function removeImportedLeads(
  db: Db,
  owner: InquiryOwner,
  importId: number,
): Promise<number> {
  return atomically(db, async (trx) => {
    const removed = await trx
      .deleteFrom('inquiries')
      .where(heldOf(owner, importId))
      .where(IS_UNTOUCHED)
      .returning('personId')
      .execute();
    await dropUnrecorded(
      trx,
      removed.map(({ personId }) => personId),
    );
    return removed.length;
  });
}
