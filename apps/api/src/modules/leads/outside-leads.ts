import { sql, type Selectable } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { holdOwners, type Owners } from '../firms';
import { listingRows, type ListingRow } from '../listings';
import type { Notice } from '../notifications';
import { followAssignment } from '../people';
import { inquiryNotice } from './inquiry-notice';
import type { InquiriesTable } from './inquiries-table';
import { contactColumns, listingColumns } from './inquiry-columns';
import { tellPerson } from './lead-person';
import { insertInquiry, routeLead, tellOwners, type Origin } from './new-inquiries';
import { watchForAnswer } from './unanswered-leads';

/** A lead from a portal or another website, which may lack anything. Its phone and email are valid. */
export interface OutsideLead extends Origin {
  name: string | null;
  phone: string | null;
  email: string | null;
  message: string | null;
  receivedAt: Date;
}

const NO_NAME = '—';

const shownName = ({ name, phone, email }: OutsideLead): string =>
  name ?? phone ?? email ?? NO_NAME;

const readListing = (trx: Db, id: number): Promise<ListingRow> =>
  listingRows(trx).where('listings.id', '=', id).executeTakeFirstOrThrow();

async function placeLead(
  trx: Db,
  accountId: number,
  listingId: number | null,
  mayRoute = true,
): Promise<{ listing: ListingRow | undefined; owners: Owners }> {
  const routed = listingId && mayRoute ? await routeLead(trx, listingId, readListing) : null;
  const listing = routed?.listing ?? (listingId ? await readListing(trx, listingId) : undefined);
  const canAnswer = routed && (await holdOwners(trx, routed.owners.agentId)).isActive;
  return { listing, owners: canAnswer ? routed.owners : await holdOwners(trx, accountId) };
}

function noticeOf(subjectId: number, lead: OutsideLead, listing: ListingRow | undefined): Notice {
  const detail = shownName(lead);
  const subjectName = listing?.name ?? lead.quotedReference ?? detail;
  return inquiryNotice(subjectId, subjectName, detail);
}

/**
 * Stores a lead that was sent to a firm or to an agent with no firm. It goes the way of any inquiry
 * about its listing, live or not. Without a listing it stays with the account itself.
 */
export async function receiveLead(
  trx: Db,
  accountId: number,
  listingId: number | null,
  lead: OutsideLead,
): Promise<number> {
  const { portal, channel, quotedReference, receivedAt } = lead;
  const { listing, owners } = await placeLead(trx, accountId, listingId);
  const name = shownName(lead);

  const id = await insertInquiry(trx, {
    lead: { ...lead, name, propertyId: listingId, source: portal ? 'portal' : 'website' },
    origin: { portal, channel, quotedReference },
    owners,
    listing,
    developerId: null,
    status: 'NEW',
    receivedAt,
  });
  await tellOwners(trx, owners, noticeOf(id, lead, listing), new Date());
  return id;
}

/** What is stored comes first, as an agent may have corrected it. */
function merged(stored: Selectable<InquiriesTable>, late: OutsideLead): OutsideLead {
  const isNamed = ![stored.phone, stored.email, NO_NAME].includes(stored.name);
  const lines = late.message?.split('\n').filter((line) => !stored.message.includes(line)) ?? [];
  return {
    ...late,
    name: isNamed ? stored.name : late.name,
    phone: stored.phone || late.phone,
    email: stored.email || late.email,
    message: [stored.message, ...lines].filter(Boolean).join('\n'),
    quotedReference: stored.quotedReference ?? late.quotedReference,
  };
}

/** Whether a repeat of this lead says anything that is not stored. */
export async function addsToLead(db: Db, id: number, late: OutsideLead): Promise<boolean> {
  const stored = await db
    .selectFrom('inquiries')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!stored) return false;
  const lead = merged(stored, late);
  const fields = ['phone', 'email', 'message', 'quotedReference'] as const;
  return (
    shownName(lead) !== stored.name ||
    fields.some((field) => (lead[field] ?? '') !== (stored[field] ?? ''))
  );
}

/** Fills in what came late. A lead that still waits unassigned then goes the way that it would have gone. */
export async function completeLead(
  trx: Db,
  accountId: number,
  id: number,
  listingId: number | null,
  late: OutsideLead,
): Promise<void> {
  // An update, so that an agent's correction at this moment either comes first or waits.
  const stored = await trx
    .updateTable('inquiries')
    .set({ note: sql.ref('note') })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!stored) return;
  const lead = merged(stored, late);
  const [name, message] = [shownName(lead), lead.message ?? ''];
  const propertyId = stored.propertyId ?? (stored.quotedReference ? null : listingId);
  const isWaiting = stored.agentId === accountId && stored.status === 'NEW';
  const { listing, owners } = await placeLead(trx, accountId, propertyId, isWaiting);
  const { agentId, agencyId, firmId } = owners;
  const isRouted = agentId !== accountId;

  await trx
    .updateTable('inquiries')
    .set({
      ...contactColumns({ ...lead, name }, message),
      ...(propertyId !== stored.propertyId && listingColumns(listing)),
      ...(isRouted && { agentId, agencyId, firmId }),
      quotedReference: lead.quotedReference,
      message,
    })
    .where('id', '=', id)
    .execute();
  const { personId } = await tellPerson(trx, id, stored);
  if (!isRouted) return;
  await followAssignment(trx, [{ personId, agentId: stored.agentId }], {
    agencyId: accountId,
    agentId,
  });
  if (agencyId !== null) await watchForAnswer(trx, { agencyId, agentId, ids: [id] });
  await tellOwners(trx, owners, noticeOf(id, lead, listing), new Date());
}
