import { bookOf, type Affiliated } from '@agent-panel/domain/core';
import { sql, type Generated } from 'kysely';
import type { Db, Flag } from '../../platform/database/tables';
import { recordsOf } from './person-records';
import { keepsPerson } from './person-scope';
import {
  addressesIn,
  disown,
  holdPerson,
  isAmong,
  personOf,
  writePerson,
  type Person,
} from './person-store';

declare module '../../platform/database/tables' {
  interface Tables {
    /** What a file added to somebody who was here already. `added` is JSON: `Added`. */
    importedDetails: {
      id: Generated<number>;
      importId: number;
      personId: number;
      added: string;
      isUndone: Generated<Flag>;
    };
  }
}

const LISTS = ['phones', 'emails', 'tags', 'otherNames'] as const;
const FACTS = ['nationality', 'language'] as const;

type Added = Partial<
  Pick<Person, (typeof LISTS)[number] | (typeof FACTS)[number]> & {
    name: { from: string; to: string };
  }
>;

const addedSince = (before: Person, after: Person): Added =>
  Object.fromEntries([
    ...LISTS.flatMap((list) => {
      const more = after[list].filter((value) => !isAmong(before[list], value));
      return more.length > 0 ? [[list, more]] : [];
    }),
    ...(before.name === after.name ? [] : [['name', { from: before.name, to: after.name }]]),
    ...FACTS.flatMap((fact) => (before[fact] === after[fact] ? [] : [[fact, after[fact]]])),
  ]);

/** Does an import's work on these people, and records what it added to each. */
export async function recordingAdditions(
  trx: Db,
  importId: number,
  personIds: number[],
  work: () => Promise<void>,
): Promise<void> {
  const read = async (): Promise<Person[]> =>
    (
      await trx
        .selectFrom('people')
        .selectAll()
        .where('id', 'in', [0, ...personIds])
        .execute()
    ).map(personOf);
  const earlier = new Map((await read()).map((person) => [person.id, person]));
  await work();
  const rows = (await read()).flatMap((person) => {
    const added = addedSince(earlier.get(person.id) ?? person, person);
    if (Object.keys(added).length === 0) return [];
    return { importId, personId: person.id, added: JSON.stringify(added) };
  });
  if (rows.length > 0) await trx.insertInto('importedDetails').values(rows).execute();
}

/** What somebody has typed stays, as does what a lead or a listing still says, and their last way to be reached. */
async function takeOff(trx: Db, person: Person, added: Added): Promise<void> {
  const records = await recordsOf(trx, [person.id]);
  const stated = [
    ...person.typed,
    ...records.flatMap((record) => [record.name, ...addressesIn(record)]),
  ];
  const rest = { ...person };
  for (const list of LISTS)
    rest[list] = person[list].filter(
      (value) => !isAmong(added[list] ?? [], value) || isAmong(stated, value),
    );
  if (rest.phones.length + rest.emails.length === 0)
    Object.assign(rest, { phones: person.phones, emails: person.emails });
  for (const fact of FACTS) if (person[fact] === added[fact]) rest[fact] = null;
  if (person.name === added.name?.to && !isAmong(stated, person.name)) rest.name = added.name.from;
  await writePerson(trx, rest);
  await disown(trx, person.id, [...(added.phones ?? []), ...(added.emails ?? [])]);
}

/** The person still has a lead or a unit that this file, or a later one, added or updated. */
const IS_STILL_IMPORTED = sql<boolean>`(
  exists (select 1 from inquiries join "importedRows" said on said."inquiryId" = inquiries.id
    where inquiries."personId" = details."personId" and said."importId" >= details."importId")
  or exists (select 1 from units
    where units."personId" = details."personId" and units."importId" >= details."importId"))`;

/** Once an import's records have gone, takes off what it added to people. What must wait goes at a later undo. */
export async function removeAdditions(
  trx: Db,
  caller: Affiliated,
  importId: number,
): Promise<void> {
  await trx
    .updateTable('importedDetails')
    .set({ isUndone: 1 })
    .where('importId', '=', importId)
    .execute();
  const rows = await trx
    .selectFrom('importedDetails as details')
    .innerJoin('people', 'people.id', 'details.personId')
    .selectAll('details')
    .where((eb) => eb.and({ isUndone: 1, bookId: bookOf(caller) }))
    .where(({ not }) => not(IS_STILL_IMPORTED))
    .orderBy('details.id', 'desc')
    .execute();
  for (const { id, personId, added } of rows) {
    const person = await holdPerson(trx, personId);
    if (!keepsPerson(caller, person)) continue;
    await takeOff(trx, person, JSON.parse(added));
    await trx.deleteFrom('importedDetails').where('id', '=', id).execute();
  }
}
