import { sql, type Selectable } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { holdOwners, type Owners } from '../firms';
import { listingRows, type ListingRow } from '../listings';
import type { Notice } from '../notifications';
import { chooseAgent, type Routing } from './routing/choose-agent';
import { inquiryNotice } from './inquiry-notice';
import type { InquiriesTable } from './inquiries-table';
import { contactColumns, listingColumns } from './inquiry-columns';
import { tellPerson } from './lead-person';
import { insertInquiry, routeLead, tellOwners, type Origin } from './new-inquiries';
import { sendLeadTo } from './routing/route-queue';
import { sourceNamed } from './sources';

/** A lead from a portal or another website, which may lack anything. Its phone and email are valid. */
export interface OutsideLead extends Origin, Pick<Routing, 'language' | 'agentNames'> {
  name: string | null;
  phone: string | null;
  email: string | null;
  message: string | null;
  receivedAt: Date;
  /** As its sender names them. Without a source, it is the portal's or the website's. */
  source?: string;
  campaign?: string | null;
}

const NO_NAME = '—';

const shownName = ({ name, phone, email }: OutsideLead): string =>
  name ?? phone ?? email ?? NO_NAME;

const readListing = (trx: Db, id: number): Promise<ListingRow> =>
  listingRows(trx).where('listings.id', '=', id).executeTakeFirstOrThrow();

const routingOf = (lead: OutsideLead): Routing => ({
  ...lead,
  name: shownName(lead),
  source: lead.portal ? 'portal' : 'website',
});

export async function placeLead(
  trx: Db,
  accountId: number,
  listingId: number | null,
  lead: Routing,
): Promise<{ listing: ListingRow | undefined; owners: Owners }> {
  const routed = listingId ? await routeLead(trx, listingId, lead, readListing) : null;
  if (routed && (await holdOwners(trx, routed.owners.agentId)).isActive) return routed;
  const owners = await holdOwners(trx, accountId);
  const agentId =
    owners.agentId === owners.firmId
      ? await chooseAgent(trx, owners.firmId, lead, {})
      : owners.agentId;
  return { listing: routed?.listing, owners: { ...owners, agentId } };
}

function noticeOf(subjectId: number, lead: OutsideLead, listing: ListingRow | undefined): Notice {
  const detail = shownName(lead);
  const subjectName = listing?.name ?? lead.quotedReference ?? detail;
  return inquiryNotice(subjectId, subjectName, detail);
}

/**
 * Stores a lead that was sent to a firm or to an agent with no firm. It goes the way of any inquiry
 * about its listing, live or not.
 */
export async function receiveLead(
  trx: Db,
  accountId: number,
  listingId: number | null,
  lead: OutsideLead,
): Promise<number> {
  const { portal, channel, quotedReference, receivedAt } = lead;
  const routing = routingOf(lead);
  if (lead.source) routing.source = await sourceNamed(trx, accountId, lead.source);
  const { listing, owners } = await placeLead(trx, accountId, listingId, routing);

  const id = await insertInquiry(trx, {
    lead: { ...routing, campaign: lead.campaign, propertyId: listingId },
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

/** Fills in what came late. A lead that nobody has touched then goes the way that it would have gone. */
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
  const listing = propertyId === null ? undefined : await readListing(trx, propertyId);
  await trx
    .updateTable('inquiries')
    .set({
      ...contactColumns({ ...lead, name }, message),
      ...(propertyId !== stored.propertyId && listingColumns(listing)),
      quotedReference: lead.quotedReference,
      message,
    })
    .where('id', '=', id)
    .execute();
  const { personId } = await tellPerson(trx, id, stored);
  const touched = trx.selectFrom('inquiryEvents').select('id').where('inquiryId', '=', id);
  if (stored.firmId !== accountId || stored.status !== 'NEW' || (await touched.executeTakeFirst()))
    return;
  const claims = { listing, holderId: stored.agentId };
  const agentId = await chooseAgent(trx, accountId, { ...routingOf(lead), id, personId }, claims);
  await sendLeadTo(trx, id, { agencyId: accountId, agentId }, noticeOf(id, lead, listing));
}
