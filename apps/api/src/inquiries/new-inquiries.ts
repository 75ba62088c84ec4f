import { firstStatusOf, foldForSearch, type InquiryStatus } from '@agent-panel/domain';
import type { InquiryInput, LeadInput } from '@agent-panel/validation';
import type { Caller } from '../access/caller';
import { atomically } from '../database/atomically';
import type { Db } from '../database/tables';
import { badField } from '../http/http-error';
import { visibleListings } from '../listings/listing-queries';
import type { ListingRow } from '../listings/listings-table';
import { requireShownListing } from '../marketplace/public-listings';
import { notify } from '../notifications/notification-store';
import { phoneSpellings } from './phone-search';

interface Arrival {
  lead: LeadInput;
  owners: Pick<ListingRow, 'agentId' | 'agencyId'>;
  listing: ListingRow | undefined;
  status: InquiryStatus;
  receivedAt: Date;
}

async function insertInquiry(db: Db, arrival: Arrival): Promise<number> {
  const { lead, owners, listing, status, receivedAt } = arrival;
  const [email, message] = [lead.email ?? '', lead.message ?? ''];
  const { id } = await db
    .insertInto('inquiries')
    .values({
      ...lead,
      email,
      message,
      status,
      phone: lead.phone ?? '',
      agentId: owners.agentId,
      agencyId: owners.agencyId,
      developerId: listing?.developerId,
      projectId: listing?.projectId,
      propertyName: listing?.name ?? '',
      propertyImageURL: listing?.mainImageURL,
      createdAt: receivedAt.toISOString(),
      searchName: foldForSearch(lead.name),
      searchProperty: listing?.searchName ?? '',
      searchPhone: lead.phone ? phoneSpellings(lead.phone) : '',
      searchText: [lead.name, email, message].map(foldForSearch).join('\n'),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Only a public listing takes inquiries from visitors. */
export async function createInquiry(
  db: Db,
  input: InquiryInput,
  receivedAt = new Date(),
): Promise<number> {
  const listing = await requireShownListing(db, input.propertyId);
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
      { kind: 'inquiry', subjectId: id, subjectName: listing.name, detail: input.name },
      receivedAt,
    );
    return id;
  });
}

function ownListing(db: Db, agent: Caller, id: number): Promise<ListingRow> {
  return visibleListings(db, agent)
    .where('listings.id', '=', id)
    .where('listings.agentId', '=', agent.id)
    .executeTakeFirstOrThrow(() => badField('propertyId', 'Choose one of your own properties.'));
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
    listing: lead.propertyId === null ? undefined : await ownListing(db, agent, lead.propertyId),
    status: firstStatusOf(lead.source),
    receivedAt,
  });
}
