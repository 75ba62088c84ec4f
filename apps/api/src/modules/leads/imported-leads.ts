import { foldForSearch } from '@agent-panel/domain/core';
import type { LeadRow } from '@agent-panel/validation/import';
import { sql } from 'kysely';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { DAY_MS } from '../../platform/jobs/define-job';
import type { Condition } from '../../platform/search/filter-to-sql';
import { allOf } from '../../platform/search/word-search';
import { holdOwners, type Owners } from '../firms';
import type { ListingRow } from '../listings';
import { dropUnrecorded } from '../people';
import { leadWorkedBy, type InquiryOwner } from './inquiry-scope';
import { insertInquiry } from './new-inquiries';
import { hasContactOf } from './same-contact';

export interface ImportedLead extends LeadRow {
  agentId: number;
  listing: ListingRow | undefined;
}

/** For a reference that names no listing. */
export const withReference = (message: string, reference: string): string =>
  [message, reference && `[${reference.slice(0, 50)}]`].filter(Boolean).join('\n');

/** Those that the owner had before this import: from the same person, with the same message and, if dated, within a day. */
export async function knownLeads<Lead extends ImportedLead>(
  db: Db,
  owner: InquiryOwner,
  leads: Lead[],
  ownImportId: number | null,
): Promise<Set<Lead>> {
  const stored = await db
    .selectFrom('inquiries')
    .select(['searchName', 'phone', 'email', 'message', 'propertyId', 'createdAt'])
    .where(hasContactOf(leads))
    .where(leadWorkedBy(owner))
    .where(sql<boolean>`coalesce("importId", 0) <> ${ownImportId ?? -1}`)
    .execute();
  const isKnown = ({
    name,
    phone,
    email,
    message,
    reference,
    listing,
    receivedAt,
  }: Lead): boolean =>
    stored.some(
      (other) =>
        other.phone === (phone ?? '') &&
        other.email.toLowerCase() === (email ?? '').toLowerCase() &&
        other.searchName === foldForSearch(name) &&
        // Its listing may have come in since.
        (other.message === withReference(message, reference) ||
          (other.message === message && (!listing || other.propertyId === listing.id))) &&
        (!receivedAt || Math.abs(Date.parse(other.createdAt) - Date.parse(receivedAt)) < DAY_MS),
    );
  return new Set(leads.filter(isKnown));
}

/** They are history, so nobody is notified. One whose agent has just left the firm goes to its queue. */
export async function addImportedLeads(
  trx: Db,
  leads: ImportedLead[],
  { importId, firmId }: { importId: number; firmId: number | null },
): Promise<void> {
  const held = new Map<number, Owners>();
  for (const { agentId, listing, status, receivedAt, ...lead } of leads) {
    const theirs = held.get(agentId) ?? (await holdOwners(trx, agentId));
    held.set(agentId, theirs);
    const hasLeft = firmId !== null && theirs.firmId !== firmId;
    await insertInquiry(trx, {
      lead: { ...lead, propertyId: listing?.id ?? null },
      owners: hasLeft ? await holdOwners(trx, firmId) : theirs,
      listing,
      developerId: null,
      status,
      receivedAt: receivedAt ? new Date(receivedAt) : new Date(),
      importId,
    });
  }
}

const heldOf = (owner: InquiryOwner, importId: number): Condition =>
  sql`inquiries."importId" = ${importId} and ${leadWorkedBy(owner)}`;

const WORK_ON_A_LEAD = [
  'inquiryEvents',
  'requirements',
  'shortlists',
  'documents',
  'deals',
  'tasks',
];

const IS_UNTOUCHED = allOf(
  WORK_ON_A_LEAD.map(
    (table) =>
      sql`not exists (select 1 from ${sql.table(table)} where "inquiryId" = inquiries.id ${table === 'inquiryEvents' ? sql`and kind <> 'assigned'` : sql``})`,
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
