import type { Affiliated } from '@agent-panel/domain/core';
import { sql, type Generated } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { keepsPerson } from './person-scope';
import { holdPerson, isAmong, personOf, writePerson, type Person } from './person-store';

declare module '../../platform/database/tables' {
  interface Tables {
    /** What a file added to somebody who was here already. `added` is JSON: `Added`. */
    importedDetails: { id: Generated<number>; importId: number; personId: number; added: string };
  }
}

const LISTS = ['phones', 'emails', 'tags', 'otherNames'] as const;
const FACTS = ['nationality', 'language'] as const;

type Added = Partial<Pick<Person, (typeof LISTS)[number] | (typeof FACTS)[number]>>;

const addedSince = (before: Person, after: Person): Added =>
  Object.fromEntries([
    ...LISTS.flatMap((list) => {
      const more = after[list].filter((value) => !isAmong(before[list], value));
      return more.length > 0 ? [[list, more]] : [];
    }),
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

/**
 * Once an import's records have gone, takes off what it added to people. What somebody has typed since
 * stays, as does what a lead still says, and all of it while they have a record of this file or a later one.
 */
export async function removeAdditions(
  trx: Db,
  caller: Affiliated,
  importId: number,
): Promise<void> {
  const lacksRecord = (table: string) =>
    sql<boolean>`not exists (select 1 from ${sql.table(table)} record
      where record."personId" = "importedDetails"."personId" and record."importId" >= ${importId})`;
  const rows = await trx
    .deleteFrom('importedDetails')
    .where('importId', '=', importId)
    .where(lacksRecord('inquiries'))
    .where(lacksRecord('units'))
    .returningAll()
    .execute();
  for (const row of rows) {
    const person = await holdPerson(trx, row.personId);
    if (!keepsPerson(caller, person)) continue;
    const leads = await trx
      .selectFrom('inquiries')
      .select(['name', 'phone', 'email'])
      .where('personId', '=', person.id)
      .execute();
    const stated = [...person.typed, ...leads.flatMap((lead) => Object.values(lead))];
    const added: Added = JSON.parse(row.added);
    for (const list of LISTS)
      person[list] = person[list].filter(
        (value) => !isAmong(added[list] ?? [], value) || isAmong(stated, value),
      );
    for (const fact of FACTS) if (person[fact] === added[fact]) person[fact] = null;
    await writePerson(trx, person);
  }
}
