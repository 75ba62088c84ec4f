import { firmWhere, joinedName, type Affiliated } from '@agent-panel/domain/core';
import type { Page } from '@agent-panel/validation/core';
import type { Contact, ContactRow, WordsQuery } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { containsText, type Condition } from '../../platform/search/filter-to-sql';
import { readScopedPage } from '../../platform/search/read-page';
import { allOf, wordsOf } from '../../platform/search/word-search';
import { nameOf } from '../firms';
import { recordsOf, type PersonRecord } from './person-records';
import { keepsPerson, keptBy, peopleInWorkOf, peopleKept, seenBy } from './person-scope';
import { keyOf, newPerson, personOf, withMention, type Person } from './person-store';
import { phoneFragment } from './phone-search';

const MAX_DUPLICATES = 5;
const MAX_ENTRIES = 200;

export interface SeenPerson extends Person {
  /** Those that the caller holds, newest first. */
  records: PersonRecord[];
  isKept: boolean;
}

/** Of a colleague's client, only what the caller's own records say. */
function asSeenBy(caller: Affiliated, person: Person, all: PersonRecord[]): SeenPerson {
  const managed = firmWhere(caller, 'manage-firm');
  const records = all.filter(
    ({ personId, agentId }) =>
      personId === person.id && (agentId === caller.id || person.bookId === managed),
  );
  const first = records.at(-1);
  if (keepsPerson(caller, person) || !first) return { ...person, records, isKept: true };
  const own = records.reduceRight(withMention, { ...newPerson(first, first), id: person.id });
  const [phones, emails] = [[...new Set(own.phones)], [...new Set(own.emails)]];
  return {
    ...own,
    phones,
    emails,
    agentId: person.agentId,
    doNotContact: person.doNotContact,
    records,
    isKept: false,
  };
}

async function withRecords(db: Db, caller: Affiliated, people: Person[]): Promise<SeenPerson[]> {
  const records = await recordsOf(
    db,
    people.map(({ id }) => id),
  );
  return people.map((person) => asSeenBy(caller, person, records));
}

function toRow({ id, name, phones, emails, tags, records, doNotContact }: SeenPerson): ContactRow {
  const leads = records.flatMap(({ inquiryId }) => inquiryId ?? []);
  return {
    ...{ id, name, tags, phone: phones[0] ?? null, email: emails[0] ?? null },
    doNotContact: doNotContact === 1,
    leads: leads.length,
    inquiryId: leads[0] ?? null,
    listings: records.length - leads.length,
  };
}

/** Whether a folded column has each word, as it is typed or as a name, or the phone column has the number. */
function mentions(text: string, words: string, phones = words): Condition {
  const inWords = allOf(
    wordsOf(text).map((word) => {
      const spellings = new Set([word, /\p{L}/u.test(word) ? joinedName(word) : word]);
      return sql`(${sql.join(
        [...spellings].map((each) => containsText(words, each)),
        sql` or `,
      )})`;
    }),
  );
  // Without the zeros that are only dialled.
  const digits = phoneFragment(text)?.replace(/^0+/, '');
  return digits ? sql`(${containsText(phones, digits)} or ${inWords})` : inWords;
}

export async function listContacts(
  db: Db,
  caller: Affiliated,
  query: WordsQuery,
): Promise<Page<ContactRow>> {
  const { q = '' } = query;
  const inOwnWork = peopleInWorkOf(caller.id, {
    leads: mentions(q, 'inquiries.searchText', 'inquiries.searchPhone'),
    owners: mentions(q, 'privateDetails.searchText'),
  });
  const kept = peopleKept(caller);
  const isFound = mentions(q, 'people.searchText');
  const people = db
    .selectFrom('people')
    .selectAll()
    .orderBy('latest', 'desc')
    .orderBy('id', 'desc');
  // With "or" for the union, PostgreSQL would read every person of the site.
  const own: Condition = sql`people.id in (
    select id from people where ${kept.own} and ${isFound}
    union all
    select id from people where id in ${inOwnWork} and "agentId" is distinct from ${caller.id})`;
  const page = await (kept.firms
    ? readScopedPage(people.where(isFound), kept, query)
    : readScopedPage(people, { own, firms: null }, query));
  const found = await withRecords(db, caller, page.content.map(personOf));
  return { ...page, content: found.map(toRow) };
}

export async function seePerson(db: Db, caller: Affiliated, id: number): Promise<SeenPerson> {
  const row = await db
    .selectFrom('people')
    .selectAll()
    .where('id', '=', id)
    .where(seenBy(caller))
    .executeTakeFirstOrThrow(() => notFound('Contact'));
  return asSeenBy(caller, personOf(row), await recordsOf(db, [id]));
}

/** For what only their responsible agent and the firm's managers may know. */
export async function findKeptPerson(db: Db, caller: Affiliated, id: number): Promise<Person> {
  const row = await db
    .selectFrom('people')
    .selectAll()
    .where('id', '=', id)
    .where(keptBy(caller))
    .executeTakeFirstOrThrow(() => notFound('Contact'));
  return personOf(row);
}

async function findDuplicates(db: Db, caller: Affiliated, person: Person): Promise<Person[]> {
  const { id, bookId, name, phones, emails } = person;
  const keys = sql.join(['', ...phones, ...emails].map(keyOf));
  const rows = await db
    .selectFrom('people')
    .selectAll()
    .where(
      sql<boolean>`id in (
      select "personId" from "personKeys" where "bookId" = ${bookId} and key in (${keys}) and "isFormer" = 0
      union select id from people where "bookId" = ${bookId} and "searchName" = ${joinedName(name)})`,
    )
    .where('id', '!=', id)
    .where(keptBy(caller))
    .orderBy('id')
    .limit(MAX_DUPLICATES)
    .execute();
  return rows.map(personOf);
}

export async function readContact(db: Db, caller: Affiliated, id: number): Promise<Contact> {
  const person = await seePerson(db, caller, id);
  const duplicates = await withRecords(db, caller, await findDuplicates(db, caller, person));
  return {
    ...person,
    ...toRow(person),
    agentName: person.agentId === null ? null : await nameOf(db, person.agentId),
    canEdit: person.isKept,
    entries: person.records.slice(0, MAX_ENTRIES),
    duplicates: duplicates.map(toRow),
  };
}
