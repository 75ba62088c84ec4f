import { firstStatusOf, type InquiryStatus } from '@agent-panel/domain/leads';
import type { InquiryInput, LeadInput } from '@agent-panel/validation/leads';
import type { Caller } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import { flag, type Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { holdOwners, MANAGERS_NOTICES, notifyManagers, type Owners } from '../firms';
import { requireShownListing, type ListingRow } from '../listings';
import { notify, type Notice } from '../notifications';
import { personFor, takeTurnOn } from '../people';
import { chooseAgent, type Routing } from './routing/choose-agent';
import { inquiryNotice } from './inquiry-notice';
import type { InquiriesTable } from './inquiries-table';
import { contactColumns, listingColumns } from './inquiry-columns';
import { chosenListing } from './inquiry-listing';
import { pointAtProject } from './inquiry-project';
import { watchForAnswer } from './routing/unanswered-leads';
import { requireSource, sourceOfLink } from './sources';

/** A kind of its own, since it outlasts the lead's move to another agent. */
export const DEVELOPERS_NOTICE = 'project-inquiry';

interface Arrival {
  lead: LeadInput;
  owners: Owners;
  listing: ListingRow | undefined;
  developerId: number | null;
  status: InquiryStatus;
  receivedAt: Date;
  origin?: Origin;
}

export type Origin = Pick<InquiriesTable, 'portal' | 'channel' | 'quotedReference'>;

export async function insertInquiry(trx: Db, arrival: Arrival): Promise<number> {
  const { lead, owners, listing, developerId, status, receivedAt } = arrival;
  const { agentId, agencyId, firmId } = owners;
  const message = lead.message ?? '';
  await takeTurnOn(trx, owners, lead);
  const personId = await personFor(trx, owners, lead);
  const { id } = await trx
    .insertInto('inquiries')
    .values({
      ...contactColumns(lead, message),
      ...listingColumns(listing),
      ...{ agentId, agencyId, firmId, developerId, personId },
      source: lead.source,
      campaign: lead.campaign,
      ...arrival.origin,
      message,
      status,
      createdAt: receivedAt.toISOString(),
      isUnreached: flag(status === 'NEW'),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (status === 'NEW' && agencyId !== null)
    await watchForAnswer(trx, { agencyId, agentId, ids: [id] });
  return id;
}

/** In a firm, whoever has the best claim. Otherwise the listing's agent. */
export async function routeLead(
  trx: Db,
  listingId: number,
  lead: Routing,
  read = requireShownListing,
): Promise<{ listing: ListingRow; owners: Owners }> {
  const { agentId } = await read(trx, listingId);
  const owners = await holdOwners(trx, agentId);
  // It may have been handed over while this waited for its agent.
  const listing = await read(trx, listingId);
  if (listing.agentId !== agentId) return routeLead(trx, listingId, lead, read);

  if (owners.firmId === null) return { listing, owners };
  return {
    listing,
    owners: { ...owners, agentId: await chooseAgent(trx, owners.firmId, lead, { listing }) },
  };
}

/** The lead's agent or, while it is unassigned, the managers. */
export function tellOwners(trx: Db, owners: Owners, notice: Notice, at: Date): Promise<void> {
  return owners.agentId === owners.firmId
    ? notifyManagers(trx, owners.firmId, { ...notice, kind: MANAGERS_NOTICES.lead }, { at })
    : notify(trx, owners.agentId, notice, at);
}

/** Only a public listing that is still on offer takes inquiries from visitors. */
export function createInquiry(
  db: Db,
  input: InquiryInput,
  receivedAt = new Date(),
): Promise<number> {
  return atomically(db, async (trx) => {
    const { agencyId, agentId } = await requireShownListing(trx, input.propertyId);
    const source = await sourceOfLink(trx, agencyId ?? agentId, input.utm_source);
    const lead = { ...input, source, campaign: input.utm_campaign };
    const { listing, owners } = await routeLead(trx, input.propertyId, lead);
    if (listing.isSold)
      throw new HttpError(
        409,
        'This property is no longer on offer, so it takes no inquiries.',
      ).withCode('wrong-state');

    const id = await insertInquiry(trx, {
      lead,
      owners,
      listing,
      developerId: listing.developerId,
      status: 'NEW',
      receivedAt,
    });
    const notice = inquiryNotice(id, listing.name, input.name);
    await tellOwners(trx, owners, notice, receivedAt);
    if (listing.developerId !== null)
      await notify(trx, listing.developerId, { ...notice, kind: DEVELOPERS_NOTICE }, receivedAt);
    return id;
  });
}

/** A lead that an agent adds, about a listing that they can offer or about none. No developer sees it. */
export function createLead(
  db: Db,
  agent: Caller,
  lead: LeadInput,
  receivedAt = new Date(),
): Promise<number> {
  return atomically(db, async (trx) => {
    const owners = await holdOwners(trx, agent.id);
    const source = await requireSource(trx, owners.agencyId ?? agent.id, lead.source);
    const id = await insertInquiry(trx, {
      lead: { ...lead, source },
      owners,
      listing: await chosenListing(trx, agent, lead.propertyId),
      developerId: null,
      status: firstStatusOf(source),
      receivedAt,
    });
    await pointAtProject(trx, agent, id, lead);
    return id;
  });
}
