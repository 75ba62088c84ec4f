import { foldForSearch } from '@agent-panel/domain/core';
import { sql } from 'kysely';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import type { Entry } from './contact-entries-table';
import { addEntries } from './find-contacts';

const ROWS_AT_ONCE = 200;

type Subject = 'inquiryId' | 'listingId';

const bookOf = (table: 'inquiries' | 'listings') =>
  sql<number>`coalesce(${sql.ref(`${table}.firmId`)}, ${sql.ref(`${table}.agentId`)})`;

/** An entry whose phone and email are as before stays in its contact, so a merge outlasts other edits. */
async function replaceEntries(
  trx: Db,
  subject: Subject,
  ids: number[],
  described: Entry[],
): Promise<void> {
  const wanted = new Map(
    described.filter(({ phone, email }) => phone ?? email).map((entry) => [entry[subject], entry]),
  );
  const stored = await trx
    .selectFrom('contactEntries')
    .selectAll()
    .where(subject, 'in', ids)
    .execute();
  const outdated = [];
  for (const old of stored) {
    const entry = wanted.get(old[subject]);
    if (entry?.bookId !== old.bookId || entry.phone !== old.phone || entry.email !== old.email) {
      outdated.push(old.id);
      continue;
    }
    wanted.delete(old[subject]);
    if (entry.name !== old.name)
      await trx
        .updateTable('contactEntries')
        .set({ name: entry.name, searchName: foldForSearch(entry.name) })
        .where('id', '=', old.id)
        .execute();
  }
  if (outdated.length > 0)
    await trx.deleteFrom('contactEntries').where('id', 'in', outdated).execute();
  await addEntries(trx, [...wanted.values()]);
}

export async function fileLeads(trx: Db, ids: number[]): Promise<void> {
  for (const batch of inBatches(ids, ROWS_AT_ONCE)) {
    const leads = await trx
      .selectFrom('inquiries')
      .select(['id as inquiryId', 'name', 'phone', 'email', bookOf('inquiries').as('bookId')])
      .where('id', 'in', batch)
      .orderBy('id')
      .execute();
    const entries = leads.map((lead) => ({
      ...lead,
      listingId: null,
      phone: lead.phone || null,
      email: lead.email || null,
    }));
    await replaceEntries(trx, 'inquiryId', batch, entries);
  }
}

/** Call it once these listings' private details have changed. An owner with no phone or email has no contact. */
export async function fileOwners(trx: Db, listingIds: number[]): Promise<void> {
  for (const batch of inBatches(listingIds, ROWS_AT_ONCE)) {
    const owners = await trx
      .selectFrom('privateDetails')
      .innerJoin('listings', 'listings.id', 'listingId')
      .select([
        'listingId',
        'ownerPhone as phone',
        'ownerEmail as email',
        bookOf('listings').as('bookId'),
      ])
      .select(sql<string>`coalesce("ownerName", "ownerPhone", "ownerEmail", '')`.as('name'))
      .where('listingId', 'in', batch)
      .orderBy('listingId')
      .execute();
    const entries = owners.map((owner) => ({ ...owner, inquiryId: null }));
    await replaceEntries(trx, 'listingId', batch, entries);
  }
}

/** When a firm switches its rule: the people of what it has come to own join its contacts. */
export async function refileClaimed(trx: Db, firmId: number): Promise<void> {
  const claimed = await trx
    .selectFrom('contactEntries')
    .leftJoin('inquiries', 'inquiries.id', 'inquiryId')
    .leftJoin('listings', 'listings.id', 'listingId')
    .select(['inquiryId', 'listingId'])
    .where((eb) => eb(eb.fn.coalesce('inquiries.firmId', 'listings.firmId'), '=', firmId))
    .where('bookId', '!=', firmId)
    .orderBy('contactEntries.id')
    .execute();
  await fileLeads(
    trx,
    claimed.flatMap(({ inquiryId }) => inquiryId ?? []),
  );
  await fileOwners(
    trx,
    claimed.flatMap(({ listingId }) => listingId ?? []),
  );
}
