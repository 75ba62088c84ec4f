import { foldForSearch, isSameName, joinedName } from '@agent-panel/domain/core';
import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import { sql, type Selectable } from 'kysely';
import { insertedIds } from '../../platform/database/inserted-ids';
import { flag, type Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { PeopleTable } from './people-tables';

type List = 'phones' | 'emails' | 'tags' | 'otherNames' | 'typed';

export type Person = Omit<Selectable<PeopleTable>, List | 'searchName' | 'searchText'> &
  Record<List, string[]>;

/** What one lead, or one listing's private details, says of somebody. */
export interface Mention {
  name: string;
  phone: string | null;
  email: string | null;
}

/** Whose a lead or a listing is. In a firm's queue the two ids are the same. */
export interface Holder {
  agentId: number;
  firmId: number | null;
}

export const keyOf = (address: string): string => address.toLowerCase();

export const isAmong = (list: string[], value: string): boolean =>
  list.some((each) => keyOf(each) === keyOf(value));

export const addressesIn = ({ phone, email }: Partial<Mention>): string[] =>
  [phone, email].flatMap((address) => address || []);

/** A lead that came with no name goes by its phone or email. */
export const isNameless = (name: string): boolean => name.includes('@') || !/\p{L}/u.test(name);

export const hasName = (person: Person, name: string): boolean =>
  [person.name, ...person.otherNames].some((own) => !isNameless(own) && isSameName(own, name));

export const personOf = (row: Selectable<PeopleTable>): Person => ({
  ...row,
  phones: JSON.parse(row.phones),
  emails: JSON.parse(row.emails),
  tags: JSON.parse(row.tags),
  otherNames: JSON.parse(row.otherNames),
  typed: JSON.parse(row.typed),
});

export function newPerson({ agentId, firmId }: Holder, said: Mention): Omit<Person, 'id'> {
  return {
    bookId: firmId ?? agentId,
    agentId: agentId === firmId ? null : agentId,
    name: said.name,
    phones: addressesIn({ phone: said.phone }),
    emails: addressesIn({ email: said.email }),
    ...{ tags: [], otherNames: [], typed: [], language: null, nationality: null },
    isEdited: 0,
    isParted: 0,
    doNotContact: 0,
    latest: Date.now(),
  };
}

/** The person with whatever the record adds. Their name stays, so a visitor who types someone's phone cannot rename them. */
export const withMention = (person: Person, { name, phone, email }: Mention): Person => ({
  ...person,
  name: isNameless(person.name) && !isNameless(name) ? name : person.name,
  phones: [...person.phones, ...addressesIn({ phone })],
  emails: [...person.emails, ...addressesIn({ email })],
  otherNames: [...person.otherNames, name],
});

const distinct = (values: string[], limit: number): string[] =>
  values
    .filter((value, index) => values.findIndex((other) => keyOf(other) === keyOf(value)) === index)
    .slice(0, limit);

function columnsOf(person: Omit<Person, 'id'>): Omit<PeopleTable, 'id'> {
  const { bookId, agentId, name, language, nationality, isEdited, isParted, latest } = person;
  const names = distinct(
    [name, ...person.otherNames.filter((other) => !isNameless(other))],
    CLIENT_LIMITS.addresses,
  );
  const phones = distinct(person.phones, CLIENT_LIMITS.addresses);
  const emails = distinct(person.emails, CLIENT_LIMITS.addresses);
  const tags = distinct(person.tags, CLIENT_LIMITS.tags);
  return {
    ...{ bookId, agentId, name, language, nationality, isEdited, isParted, latest },
    doNotContact: person.doNotContact,
    phones: JSON.stringify(phones),
    emails: JSON.stringify(emails),
    tags: JSON.stringify(tags),
    otherNames: JSON.stringify(names.slice(1)),
    typed: JSON.stringify(
      [...names, ...phones, ...emails].filter((value) => isAmong(person.typed, value)),
    ),
    searchName: joinedName(name),
    searchText: [
      ...[...names, ...tags].map(joinedName),
      ...phones.map((phone) => phone.replaceAll(' ', '')),
      ...emails.map(foldForSearch),
    ].join('\n'),
  };
}

/** An address past the limit is not shown, and is kept as a former one. */
async function writeKeys(trx: Db, ...people: Person[]): Promise<void> {
  const rows = people.flatMap(({ id: personId, bookId, phones, emails }) =>
    [phones, emails].flatMap((list) =>
      distinct(list, Infinity).map((address, index) => ({
        ...{ personId, bookId, key: keyOf(address) },
        isFormer: flag(index >= CLIENT_LIMITS.addresses),
      })),
    ),
  );
  if (rows.length === 0) return;
  await trx
    .insertInto('personKeys')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['personId', 'key'])
        .doUpdateSet(({ ref }) => ({ isFormer: ref('excluded.isFormer') })),
    )
    .execute();
}

export async function insertPeople(trx: Db, people: Omit<Person, 'id'>[]): Promise<number[]> {
  if (people.length === 0) return [];
  const ids = insertedIds(
    await trx.insertInto('people').values(people.map(columnsOf)).returning('id').execute(),
  );
  await writeKeys(trx, ...people.map((person, at) => ({ ...person, id: ids[at] ?? 0 })));
  return ids;
}

export async function insertPerson(trx: Db, person: Omit<Person, 'id'>): Promise<number> {
  const [id = 0] = await insertPeople(trx, [person]);
  return id;
}

/** The phones and emails that they no longer have become former ones. */
export async function writePerson(trx: Db, person: Person): Promise<void> {
  await trx.updateTable('people').set(columnsOf(person)).where('id', '=', person.id).execute();
  await trx
    .updateTable('personKeys')
    .set({ isFormer: 1 })
    .where('personId', '=', person.id)
    .execute();
  await writeKeys(trx, person);
}

/** Of these, the ones that they no longer have were never theirs, so an erasure by one must not find them. */
export async function disown(trx: Db, personId: number, addresses: string[]): Promise<void> {
  await trx
    .deleteFrom('personKeys')
    .where((eb) => eb.and({ personId, isFormer: 1 }))
    .where('key', 'in', ['', ...addresses.map(keyOf)])
    .execute();
}

/** Reads a person and holds their row, so that two changes both last. */
export async function holdPerson(
  trx: Db,
  id: number,
  where: Condition = sql`1 = 1`,
): Promise<Person> {
  return personOf(
    await trx
      .updateTable('people')
      .set({ latest: sql.ref('latest') })
      .where('id', '=', id)
      .where(where)
      .returningAll()
      .executeTakeFirstOrThrow(() => notFound('Contact')),
  );
}
