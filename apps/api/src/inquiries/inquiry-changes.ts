import { foldForSearch } from '@agent-panel/domain';
import type { Inquiry, InquiryInput } from '@agent-panel/validation';
import { atomically } from '../database/atomically';
import type { Db } from '../database/tables';
import { notFound } from '../http/http-error';
import { requireShownListing } from '../marketplace/public-listings';
import { notify } from '../notifications/notification-store';
import { INQUIRY_COLUMNS, ownedBy, type InquiryOwner } from './inquiry-queries';
import { phoneSpellings } from './phone-search';

/** Only a public listing takes inquiries. */
export async function createInquiry(
  db: Db,
  input: InquiryInput,
  receivedAt = new Date(),
): Promise<number> {
  const listing = await requireShownListing(db, input.propertyId);
  return atomically(db, async (trx) => {
    const { id } = await trx
      .insertInto('inquiries')
      .values({
        ...input,
        agentId: listing.agentId,
        agencyId: listing.agencyId,
        developerId: listing.developerId,
        projectId: listing.projectId,
        propertyName: listing.name,
        propertyImageURL: listing.mainImageURL,
        status: 'NEW',
        createdAt: receivedAt.toISOString(),
        searchName: foldForSearch(input.name),
        searchProperty: listing.searchName,
        searchPhone: phoneSpellings(input.phone),
        searchText: [input.name, input.email, input.message].map(foldForSearch).join('\n'),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await notify(
      trx,
      listing.agentId,
      { kind: 'inquiry', subjectId: id, subjectName: listing.name, detail: input.name },
      receivedAt,
    );
    return id;
  });
}

export function changeInquiry(
  db: Db,
  owner: InquiryOwner,
  id: number,
  change: Partial<Pick<Inquiry, 'status' | 'note'>>,
): Promise<Inquiry> {
  return db
    .updateTable('inquiries')
    .set(change)
    .where('id', '=', id)
    .where(ownedBy(owner))
    .returning(INQUIRY_COLUMNS)
    .executeTakeFirstOrThrow(() => notFound('Inquiry'));
}
