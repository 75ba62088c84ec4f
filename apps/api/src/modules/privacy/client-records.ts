import type { Db } from '../../platform/database/tables';
import { requirementOf } from '../buyers';
import { wholeLeads, type Inquiries } from '../leads';
import { isFromTheirTime } from '../people';

/** Each by the address at which a manager's token opens it. */
async function documentsOf(
  db: Db,
  holder: 'inquiryId' | 'listingId',
  ids: number[],
  ownerIds?: number[],
): Promise<(id: number) => object[]> {
  const rows = await db
    .selectFrom('documents')
    .selectAll()
    .where(holder, 'in', ids)
    .$if(ownerIds !== undefined, (all) => all.where(isFromTheirTime('documents', ownerIds ?? [])))
    .orderBy('id')
    .execute();
  return (holderId) =>
    rows
      .filter((row) => row[holder] === holderId)
      .map(({ id, kind, name, size, createdAt }) => ({
        kind,
        name,
        size,
        createdAt,
        url: `/api/documents/${id}`,
      }));
}

/** Each lead with its timeline, viewings, contact, requirement, shortlisted listings and documents. No link's token is among them. */
export async function* leadRecords(db: Db, leads: Inquiries): AsyncGenerator<object[]> {
  for await (const batch of wholeLeads(db, leads)) {
    const ids = batch.map(({ id }) => id);
    const people = await db
      .selectFrom('inquiries')
      .select(['id as inquiryId', 'personId'])
      .where('id', 'in', ids)
      .execute();
    const requirements = await db
      .selectFrom('requirements')
      .selectAll()
      .where('inquiryId', 'in', ids)
      .execute();
    const shortlisted = await db
      .selectFrom('shortlistItems')
      .innerJoin('shortlists', 'shortlists.id', 'shortlistId')
      .selectAll('shortlistItems')
      .select(['inquiryId', 'note', 'createdAt'])
      .where('inquiryId', 'in', ids)
      .orderBy('shortlistItems.id')
      .execute();
    const documents = await documentsOf(db, 'inquiryId', ids);
    yield batch.map((lead) => {
      const isIts = ({ inquiryId }: { inquiryId: number | null }): boolean => inquiryId === lead.id;
      return {
        ...lead,
        contactId: people.find(isIts)?.personId ?? null,
        requirement: requirements.filter(isIts).map(requirementOf)[0] ?? null,
        shortlisted: shortlisted.filter(isIts),
        documents: documents(lead.id),
      };
    });
  }
}

/** By listing: its documents, and the prices proposed to its owners, or only to these. */
export async function ownersPapers(
  db: Db,
  listingIds: number[],
  personIds?: number[],
): Promise<(id: number) => object> {
  const documents = await documentsOf(db, 'listingId', listingIds, personIds);
  const proposals = await db
    .selectFrom('priceProposals')
    .selectAll()
    .where('listingId', 'in', listingIds)
    .$if(personIds !== undefined, (all) =>
      all.where(isFromTheirTime('priceProposals', personIds ?? [])),
    )
    .orderBy('id')
    .execute();
  return (id) => ({
    documents: documents(id),
    proposals: proposals.filter(({ listingId }) => listingId === id),
  });
}
