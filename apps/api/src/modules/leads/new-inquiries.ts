import { firstStatusOf, type InquiryStatus } from '@agent-panel/domain/leads';
import type { InquiryInput, LeadInput } from '@agent-panel/validation/leads';
import type { Caller } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { requireShownListing, type ListingRow } from '../listings';
import { agentNotice, notify } from '../notifications';
import { contactColumns, listingColumns } from './inquiry-columns';
import { chosenListing } from './inquiry-listing';

interface Arrival {
  lead: LeadInput;
  owners: Pick<ListingRow, 'agentId' | 'agencyId'>;
  listing: ListingRow | undefined;
  status: InquiryStatus;
  receivedAt: Date;
}

async function insertInquiry(db: Db, arrival: Arrival): Promise<number> {
  const { lead, owners, listing, status, receivedAt } = arrival;
  const message = lead.message ?? '';
  const { id } = await db
    .insertInto('inquiries')
    .values({
      ...contactColumns(lead, message),
      ...listingColumns(listing),
      source: lead.source,
      message,
      status,
      agentId: owners.agentId,
      agencyId: owners.agencyId,
      createdAt: receivedAt.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Only a public listing that is still on offer takes inquiries from visitors. */
export async function createInquiry(
  db: Db,
  input: InquiryInput,
  receivedAt = new Date(),
): Promise<number> {
  const listing = await requireShownListing(db, input.propertyId);
  if (listing.isSold)
    throw new HttpError(
      409,
      'This property is no longer on offer, so it takes no inquiries.',
    ).withCode('wrong-state');
  return atomically(db, async (trx) => {
    const id = await insertInquiry(trx, {
      lead: { ...input, source: 'website' },
      owners: listing,
      listing,
      status: 'NEW',
      receivedAt,
    });
    await notify(
      trx,
      listing.agentId,
      agentNotice({
        kind: 'inquiry',
        subjectId: id,
        subjectName: listing.name,
        detail: input.name,
      }),
      receivedAt,
    );
    return id;
  });
}

/** A lead that an agent adds, about any of their listings or about none. */
export async function createLead(
  db: Db,
  agent: Caller,
  lead: LeadInput,
  receivedAt = new Date(),
): Promise<number> {
  return insertInquiry(db, {
    lead,
    owners: { agentId: agent.id, agencyId: agent.agencyId },
    listing: await chosenListing(db, agent, lead.propertyId),
    status: firstStatusOf(lead.source),
    receivedAt,
  });
}
