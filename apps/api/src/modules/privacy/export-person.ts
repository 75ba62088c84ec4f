import type { Storage } from '../../platform/storage/open-storage';
import { complianceExport } from '../compliance';
import { dealsOfFirm, withoutNumbers } from '../deals';
import { readDocumentFile } from '../documents';
import { leadsOfFirm } from '../leads';
import { filesOfFirm, unitsOfFirm } from '../owners';
import { forExport } from '../people';
import { leadRecords, ownersPapers } from './client-records';
import type { Subject } from './find-person';

/** The person cannot open a link that needs a manager's sign-in, so the files themselves are in the export. */
async function aboutThem({ db, files }: Storage, subject: Subject): Promise<object> {
  const documents = [];
  for (const { id, kind, name, type, ...file } of await db
    .selectFrom('documents')
    .selectAll()
    .where(subject.documents)
    .orderBy('id')
    .execute())
    documents.push({
      id,
      kind,
      name,
      type,
      base64: (await readDocumentFile({ db, files }, file))?.toString('base64'),
    });
  return {
    people: subject.people.map(forExport),
    everyPhoneAndEmail: subject.keys,
    reviews: subject.reviews.map(({ rating, review, createdAt }) => ({
      rating,
      review,
      createdAt,
    })),
    documents,
    ...subject.papers,
    ...(await complianceExport(db, subject)),
    notes: await db
      .selectFrom('personNotes')
      .select(['at', 'sender', 'text'])
      .where('personId', 'in', subject.ids)
      .orderBy('at')
      .orderBy('id')
      .execute(),
    tasks: await db
      .selectFrom('tasks')
      .select(['title', 'dueAt', 'doneAt'])
      .where(subject.tasksToExport)
      .orderBy('id')
      .execute(),
  };
}

async function* recordsOf(
  { db }: Storage,
  { firmId, ids, deals }: Subject,
): AsyncGenerator<object[]> {
  yield* leadRecords(db, leadsOfFirm(db, firmId, ids));
  for await (const files of filesOfFirm(db, firmId, ids)) {
    const papersOf = await ownersPapers(
      db,
      files.map(({ listingId }) => listingId),
      ids,
    );
    yield files.map((file) => ({ ...file, ...papersOf(file.listingId) }));
  }
  yield* unitsOfFirm(db, firmId, ids);
  const own = await db
    .selectFrom('inquiries')
    .select('id')
    .where('personId', 'in', [0, ...ids])
    .execute();
  // Of a sale of their home, the buyer is somebody else.
  for await (const batch of dealsOfFirm(db, firmId, deals))
    yield batch.map((deal) =>
      own.some(({ id }) => id === deal.inquiryId)
        ? { ...deal, ownerName: null, ownerPhone: null }
        : {
            ...deal,
            inquiryId: null,
            clientName: null,
            contactId: null,
            lostReason: null,
            tenancy: withoutNumbers(deal.tenancy),
            offers: deal.offers.map((offer) => ({ ...offer, note: null })),
          },
    );
}

/** Their leads, then the listings and units that they own, then their deals. The first also has `person`. */
export async function* exportPerson(site: Storage, subject: Subject): AsyncGenerator<object[]> {
  if (subject.ids.length === 0) return;
  let first: object | null = { person: await aboutThem(site, subject) };
  for await (const [record, ...others] of recordsOf(site, subject)) {
    yield [{ ...record, ...first }, ...others];
    first = null;
  }
  if (first) yield [first];
}
