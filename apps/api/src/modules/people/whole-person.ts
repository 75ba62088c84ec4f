import type { PersonQuery } from '@agent-panel/validation/firms';
import type { Db } from '../../platform/database/tables';
import { readInBatches } from '../../platform/http/stream-rows';
import { addressesIn, hasName, isNameless, keyOf, personOf, type Person } from './person-store';

const MAX_FOUND = 50;
const BATCH_ROWS = 500;

export interface WholePerson {
  /** Usually one. Duplicates that nobody has merged are among them. */
  people: Person[];
  /** Every phone and email that they have had. */
  keys: string[];
  /** They are not all one person. */
  isAmbiguous: boolean;
}

const wereParted = (one: Person, other: Person): boolean =>
  one.id !== other.id && one.isParted === 1 && other.isParted === 1;

const isAlike = (one: Person, other: Person): boolean =>
  !wereParted(one, other) &&
  (isNameless(one.name) ||
    isNameless(other.name) ||
    hasName(one, other.name) ||
    hasName(other, one.name));

async function whoHad(db: Db, bookId: number, keys: string[]): Promise<Person[]> {
  const holders = db
    .selectFrom('personKeys')
    .select('personId')
    .where('bookId', '=', bookId)
    .where('key', 'in', ['', ...keys]);
  return (
    await db
      .selectFrom('people')
      .selectAll()
      .where('id', 'in', holders)
      .orderBy('id')
      .limit(MAX_FOUND)
      .execute()
  ).map(personOf);
}

async function keysOf(db: Db, people: Person[]): Promise<string[]> {
  const rows = await db
    .selectFrom('personKeys')
    .select('key')
    .distinct()
    .where('personId', 'in', [0, ...people.map(({ id }) => id)])
    .execute();
  return rows.map(({ key }) => key);
}

/** Whoever has ever had this phone or email in the firm, and anyone of the same name who shares another with them. */
export async function findWholePerson(
  db: Db,
  firmId: number,
  query: PersonQuery,
): Promise<WholePerson> {
  const direct = await whoHad(db, firmId, addressesIn(query).map(keyOf));
  const chosen = direct.filter(({ id }) => id === (query.contactId ?? id));
  const isTwin = (other: Person): boolean =>
    chosen.some(
      (one) =>
        one.id === other.id ||
        (!wereParted(one, other) && !isNameless(other.name) && hasName(one, other.name)),
    );
  const isAmbiguous = chosen.some((one) => chosen.some((other) => !isAlike(one, other)));
  const people = isAmbiguous
    ? chosen
    : (await whoHad(db, firmId, await keysOf(db, chosen))).filter(isTwin);
  return { people, keys: await keysOf(db, people), isAmbiguous };
}

/** Call it once their leads are gone. A listing's later owner still inherits nothing from their time. */
export async function deletePeople(trx: Db, ids: number[]): Promise<void> {
  await trx.deleteFrom('people').where('id', 'in', ids).execute();
}

/** What an export says of a person. */
export const forExport = ({
  id,
  name,
  otherNames,
  phones,
  emails,
  language,
  nationality,
  tags,
  agentId,
  doNotContact,
}: Person): Partial<Person> & { id: number } => ({
  id,
  name,
  otherNames,
  phones,
  emails,
  language,
  nationality,
  tags,
  agentId,
  doNotContact,
});

export function peopleOfFirm(db: Db, firmId: number): AsyncGenerator<{ id: number }[]> {
  const all = db
    .selectFrom('people')
    .selectAll()
    .where('bookId', '=', firmId)
    .orderBy('id')
    .limit(BATCH_ROWS);
  return readInBatches<{ id: number }>(async (last) =>
    (await all.where('id', '>', last?.id ?? 0).execute()).map(personOf).map(forExport),
  );
}
