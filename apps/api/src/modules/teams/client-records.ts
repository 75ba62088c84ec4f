import type { Person, PersonQuery } from '@agent-panel/validation/firms';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import { requirementOf } from '../buyers';
import { dealsOfFirm, forgetClients } from '../deals';
import { removeDocuments } from '../documents';
import { erasePerson, findPerson, leadsOfFirm, wholeLeads, type Inquiries } from '../leads';
import { eraseOwner, filesOfFirm } from '../owners';

const ofTheLeads = (leads: Inquiries): Condition =>
  sql`"inquiryId" in ${leads.clearSelect().select('id')}`;

/** Each by the address at which a manager's token opens it. */
async function documentsOf(
  db: Db,
  holder: 'inquiryId' | 'listingId',
  ids: number[],
): Promise<(id: number) => object[]> {
  const rows = await db
    .selectFrom('documents')
    .selectAll()
    .where(holder, 'in', ids)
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
    const entries = await db
      .selectFrom('contactEntries')
      .selectAll()
      .where('inquiryId', 'in', ids)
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
        contactId: entries.find(isIts)?.contactId ?? null,
        requirement: requirements.filter(isIts).map(requirementOf)[0] ?? null,
        shortlisted: shortlisted.filter(isIts),
        documents: documents(lead.id),
      };
    });
  }
}

/** By listing: its documents, and the prices proposed to its owner. */
export async function ownersPapers(db: Db, listingIds: number[]): Promise<(id: number) => object> {
  const documents = await documentsOf(db, 'listingId', listingIds);
  const proposals = await db
    .selectFrom('priceProposals')
    .selectAll()
    .where('listingId', 'in', listingIds)
    .orderBy('id')
    .execute();
  return (id) => ({
    documents: documents(id),
    proposals: proposals.filter(({ listingId }) => listingId === id),
  });
}

async function* ownerRecords(
  db: Db,
  firmId: number,
  person: PersonQuery,
): AsyncGenerator<object[]> {
  for await (const files of filesOfFirm(db, firmId, person)) {
    const papersOf = await ownersPapers(
      db,
      files.map(({ listingId }) => listingId),
    );
    yield files.map((file) => ({ ...file, ...papersOf(file.listingId) }));
  }
}

/** Their leads, then the listings that they own, then their deals. */
export async function* personRecords(
  db: Db,
  firmId: number,
  person: PersonQuery,
): AsyncGenerator<object[]> {
  const leads = leadsOfFirm(db, firmId, person);
  yield* leadRecords(db, leads);
  yield* ownerRecords(db, firmId, person);
  yield* dealsOfFirm(db, firmId, ofTheLeads(leads));
}

export async function findClient(db: Db, firmId: number, person: PersonQuery): Promise<Person> {
  const owns = [];
  for await (const files of filesOfFirm(db, firmId, person)) owns.push(...files);
  return { ...(await findPerson(db, firmId, person)), ...(owns.length > 0 && { owns }) };
}

/** Returns how many leads went, and of how many listings they were the owner. Their deals keep their figures. */
export async function eraseClient(
  trx: Db,
  firmId: number,
  person: PersonQuery,
): Promise<{ leads: number; listings: number }> {
  const theirs = ofTheLeads(leadsOfFirm(trx, firmId, person));
  await forgetClients(trx, theirs);
  await removeDocuments(trx, theirs);
  return {
    leads: await erasePerson(trx, firmId, person),
    listings: await eraseOwner(trx, firmId, person),
  };
}
