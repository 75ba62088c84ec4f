import { sql, type Expression, type SqlBool } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import type { Condition } from '../../../platform/search/filter-to-sql';
import { keepOwner } from '../../deals';
import {
  keepDocument,
  type DealItem,
  type DocumentChange,
  type DocumentRow,
} from '../../documents';
import { dealsOfPerson } from '../parties';
import { NOT_LET_GO } from '../screening/hits';
import { writeItem } from './change-file';
import { loadFile, type LoadedFile } from './load-file';

// A won deal's file must last five years, so it takes over what it reuses when that is deleted where it was kept.

async function wonFiles(
  db: Db,
  ofListings: Condition,
  people: { personId: number | null }[],
): Promise<LoadedFile[]> {
  const which = [
    ofListings,
    ...people.flatMap(({ personId }) => (personId ? dealsOfPerson(personId) : [])),
  ];
  const deals = await db
    .selectFrom('deals')
    .selectAll()
    .where(sql<boolean>`(${sql.join(which, sql` or `)})`)
    .where('stage', '=', 'won')
    .where(NOT_LET_GO)
    .orderBy('id')
    .execute();
  const files = [];
  for (const deal of deals) files.push(await loadFile(db, deal));
  return files;
}

/** Each item keeps its check, which was of these very papers. */
async function takeOver(
  trx: Db,
  files: LoadedFile[],
  isGoing: (document: DocumentRow) => boolean,
): Promise<void> {
  const takers = new Map<number, DealItem[]>();
  for (const { deal, items } of files)
    for (const item of items)
      for (const { id } of item.documents.filter(isGoing)) {
        takers.set(id, [...(takers.get(id) ?? []), { dealId: deal.id, itemKey: item.key }]);
        await writeItem(trx, deal.id, item, {
          checked: item.checked && JSON.stringify(item.checked),
        });
      }
  for (const [id, items] of takers) await keepDocument(trx, id, items);
}

export async function keepDeletedPaper(
  trx: Db,
  document: DocumentChange['document'],
): Promise<void> {
  const { id, listingId = null, inquiryId = null, personId = null } = document;
  const people = await trx
    .selectFrom('ownerships')
    .select('personId')
    .where('listingId', '=', listingId)
    .union(trx.selectFrom('inquiries').select('personId').where('id', '=', inquiryId))
    .execute();
  const files = await wonFiles(trx, sql`deals."listingId" = ${listingId}`, [
    ...people,
    { personId },
  ]);
  await takeOver(trx, files, (each) => each.id === id);
}

/** Their numbers and their owners stay too. */
export async function keepListingsPapers(
  trx: Db,
  { which }: { which: Expression<SqlBool> },
): Promise<void> {
  const going = trx.selectFrom('listings').select('id').where(which);
  const ids = new Set<number | null>((await going.execute()).map(({ id }) => id));
  const owners = await trx
    .selectFrom('ownerships')
    .select('personId')
    .distinct()
    .where('listingId', 'in', going)
    .execute();
  const files = await wonFiles(trx, sql`deals."listingId" in ${going}`, owners);
  await takeOver(trx, files, ({ listingId }) => ids.has(listingId));

  for (const { deal, items, parties } of files.filter((file) => ids.has(file.deal.listingId))) {
    for (const item of items.filter(({ reusedFrom }) => reusedFrom === 'listing'))
      await writeItem(trx, deal.id, item, { number: item.number, expiresOn: item.expiresOn });
    const owner = parties.find(({ role }) => role === 'owner');
    if (owner) await keepOwner(trx, deal.id, owner.personId, owner.names[0]);
  }
}
