import { sql } from 'kysely';
import { isPostgres } from '../../platform/database/dialect';
import type { Db } from '../../platform/database/tables';
import {
  addressesIn,
  hasName,
  holdPerson,
  insertPerson,
  isNameless,
  keyOf,
  newPerson,
  personOf,
  withMention,
  writePerson,
  type Holder,
  type Mention,
  type Person,
} from './person-store';

/** Only a placeholder is shared by more. */
const MAX_CANDIDATES = 50;

export async function peopleWith(db: Db, bookId: number, address: string): Promise<Person[]> {
  const rows = await db
    .selectFrom('personKeys')
    .innerJoin('people', 'people.id', 'personId')
    .selectAll('people')
    .where('personKeys.bookId', '=', bookId)
    .where((eb) => eb.and({ key: keyOf(address), isFormer: 0 }))
    .orderBy('personId')
    .limit(MAX_CANDIDATES)
    .execute();
  return rows.map(personOf);
}

/** What is typed where a form demands an email and the client gave none. */
const PLACEHOLDER = /^(no[._-]?(e?-?mail|reply)|none|n[._-]?a|nil|unknown|test|dummy|x+)\d*@/i;

export const isPlaceholder = (email: string | null): boolean => PLACEHOLDER.test(email ?? '');

/** An email alone joins nobody whose name and phone both differ. One that strangers share needs the name. */
function matchByEmail(holders: Person[], { name, phone, email }: Mention): Person | undefined {
  const namesake = holders.find((person) => !isNameless(name) && hasName(person, name));
  const [only, another] = holders;
  if (namesake || another || isPlaceholder(email)) return namesake;
  return phone && only?.phones.length ? undefined : only;
}

/** By phone, and then by email. Of two who share a phone, the one with this name, or else the first. */
export async function findMatch(
  db: Db,
  bookId: number,
  said: Mention,
): Promise<Person | undefined> {
  const byPhone = said.phone ? await peopleWith(db, bookId, said.phone) : [];
  if (byPhone.length > 0) return byPhone.find((person) => hasName(person, said.name)) ?? byPhone[0];
  return said.email ? matchByEmail(await peopleWith(db, bookId, said.email), said) : undefined;
}

/** Two leads of one person that arrive together take turns. An import would need too many locks. */
export async function takeTurnOn(
  trx: Db,
  { agentId, firmId }: Holder,
  said: Mention,
): Promise<void> {
  if (!isPostgres(trx)) return;
  for (const address of addressesIn(said))
    await sql`select pg_advisory_xact_lock(hashtextextended(${`${firmId ?? agentId}:${keyOf(address)}`}, 0))`.execute(
      trx,
    );
}

/**
 * The one matcher, for a record as it arrives: the id of the person whom it joins or begins. Null if it
 * has no phone or email. After this, only a merge or a parting gives the record to someone else.
 */
export async function personFor(trx: Db, holder: Holder, said: Mention): Promise<number | null> {
  if (addressesIn(said).length === 0) return null;
  const fresh = newPerson(holder, said);
  const match = await findMatch(trx, fresh.bookId, said);
  if (!match) return insertPerson(trx, fresh);
  const person = withMention(await holdPerson(trx, match.id), said);
  await writePerson(trx, {
    ...person,
    agentId: person.agentId ?? fresh.agentId,
    latest: fresh.latest,
  });
  return person.id;
}
