import { firmWhere, type Affiliated } from '@agent-panel/domain/core';
import type { Page } from '@agent-panel/validation/core';
import type { Contact, ContactRow, WordsQuery } from '@agent-panel/validation/deals';
import { sql, type Selectable } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { containsText, type Condition } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';
import { allOf, wordsOf } from '../../platform/search/word-search';
import { heldBy, phoneFragment } from '../leads';
import { confidedTo } from '../listings';
import type { ContactEntriesTable } from './contact-entries-table';

const MAX_DUPLICATES = 5;
const MAX_ENTRIES = 200;

type StoredEntry = Selectable<ContactEntriesTable>;

/** The one rule for who sees an entry: whoever holds its lead, or knows its listing's owner. */
export function seenBy(caller: Affiliated): Condition {
  return sql`(
    exists (select 1 from inquiries where inquiries.id = "contactEntries"."inquiryId" and ${heldBy(caller)})
    or exists (select 1 from listings where listings.id = "contactEntries"."listingId" and ${confidedTo(caller)}))`;
}

/** It only narrows the search. Under the older rule, a manager sees leads that are in their agents' books. */
function inBooksOf(caller: Affiliated): Condition {
  const books = sql.join([caller.id, firmWhere(caller, 'see-firm-stock') ?? caller.id]);
  const managed = firmWhere(caller, 'manage-firm');
  return managed === null
    ? sql`"bookId" in (${books})`
    : sql`"bookId" in (select id from accounts where id in (${books}) or "agencyId" = ${managed})`;
}

const entriesSeenBy = (db: Db, caller: Affiliated) =>
  db.selectFrom('contactEntries').where(seenBy(caller));

function mentions(text: string): Condition {
  const inWords = allOf(
    wordsOf(text).map(
      (word) => sql`(${containsText('searchName', word)} or ${containsText('searchEmail', word)})`,
    ),
  );
  // Without the zeros that are only dialled.
  const digits = phoneFragment(text)?.replace(/^0+/, '');
  return digits ? sql`(replace(phone, ' ', '') like ${`%${digits}%`} or ${inWords})` : inWords;
}

/** The earliest entry speaks for a contact, so a visitor who types someone's phone cannot rename them. */
async function summarise(db: Db, caller: Affiliated, ids: number[]): Promise<ContactRow[]> {
  if (ids.length === 0) return [];
  const entries = await entriesSeenBy(db, caller)
    .selectAll()
    .where('contactId', 'in', ids)
    .orderBy('id')
    .execute();
  return ids.map((id) => {
    const own = entries.filter(({ contactId }) => contactId === id);
    return {
      id,
      name: own[0]?.name ?? '',
      phone: own.find(({ phone }) => phone)?.phone ?? null,
      email: own.find(({ email }) => email)?.email ?? null,
      leads: own.filter(({ inquiryId }) => inquiryId).length,
      inquiryId: own.findLast(({ inquiryId }) => inquiryId)?.inquiryId ?? null,
      listings: own.filter(({ listingId }) => listingId).length,
    };
  });
}

export async function listContacts(
  db: Db,
  caller: Affiliated,
  query: WordsQuery,
): Promise<Page<ContactRow>> {
  const found = db
    .selectFrom('contactEntries')
    .select((eb) => ['contactId', eb.fn.max('id').as('latest')])
    .where(inBooksOf(caller))
    .where(mentions(query.q ?? ''))
    .where(seenBy(caller))
    .groupBy('contactId');
  const newestFirst = db
    .selectFrom(found.as('found'))
    .select('contactId')
    .orderBy('latest', 'desc');
  const page = await readPage(newestFirst, query, ({ contactId }) => contactId);
  return { ...page, content: await summarise(db, caller, page.content) };
}

/** Newest first, and at least one. */
export async function entriesOfContact(
  db: Db,
  caller: Affiliated,
  id: number,
): Promise<[StoredEntry, ...StoredEntry[]]> {
  const [first, ...others] = await entriesSeenBy(db, caller)
    .selectAll()
    .where('contactId', '=', id)
    .orderBy('id', 'desc')
    .limit(MAX_ENTRIES)
    .execute();
  if (!first) throw notFound('Contact');
  return [first, ...others];
}

async function findDuplicates(
  db: Db,
  caller: Affiliated,
  entries: [StoredEntry, ...StoredEntry[]],
): Promise<number[]> {
  const [{ bookId, contactId }] = entries;
  const ids = new Set<number>();
  for (const column of ['phone', 'searchEmail', 'searchName'] as const) {
    const keys = entries.flatMap((entry) => entry[column] ?? []);
    if (keys.length === 0) continue;
    const alike = await entriesSeenBy(db, caller)
      .select('contactId')
      .distinct()
      .where('bookId', '=', bookId)
      .where(column, 'in', keys)
      .where('contactId', '!=', contactId)
      .limit(MAX_DUPLICATES)
      .execute();
    for (const other of alike) ids.add(other.contactId);
  }
  return [...ids].slice(0, MAX_DUPLICATES);
}

export async function readContact(db: Db, caller: Affiliated, id: number): Promise<Contact> {
  const stored = await entriesOfContact(db, caller, id);
  const [contact, ...duplicates] = await summarise(db, caller, [
    id,
    ...(await findDuplicates(db, caller, stored)),
  ]);
  if (!contact) throw notFound('Contact');
  const entries = await db
    .selectFrom('contactEntries')
    .leftJoin('inquiries', 'inquiries.id', 'inquiryId')
    .leftJoin('listings', 'listings.id', 'listingId')
    .selectAll('contactEntries')
    .select([
      'inquiries.status',
      sql<string | null>`coalesce(listings.name, nullif("propertyName", ''))`.as('listingName'),
    ])
    .where(
      'contactEntries.id',
      'in',
      stored.map((entry) => entry.id),
    )
    .orderBy('contactEntries.id', 'desc')
    .execute();
  return { ...contact, entries, duplicates };
}
