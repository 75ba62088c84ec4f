import type { Affiliated } from '@agent-panel/domain/core';
import type { PersonDetails } from '@agent-panel/validation/import';
import { flag, type Db } from '../../platform/database/tables';
import { recordingAdditions } from './imported-details';
import { personFor } from './match-person';
import { keepsPerson } from './person-scope';
import {
  addressesIn,
  holdPerson,
  insertPeople,
  keyOf,
  newPerson,
  writePerson,
  type Holder,
  type Mention,
  type Person,
} from './person-store';

export interface ImportedPerson extends Mention {
  holder: Holder;
  details: PersonDetails;
}

export const hasDetails = (details: PersonDetails): boolean =>
  Object.values(details).flat().some(Boolean);

/** A file adds to what is known of somebody, and replaces none of it. */
const withDetails = <Some extends Omit<Person, 'id'>>(
  person: Some,
  details: PersonDetails,
): Some => ({
  ...person,
  phones: [...person.phones, ...details.phones],
  emails: [...person.emails, ...details.emails],
  tags: [...person.tags, ...details.tags],
  nationality: person.nationality ?? details.nationality,
  language: person.language ?? details.language,
  doNotContact: person.doNotContact || flag(details.doNotContact),
});

/** A colleague's client takes only the wish not to be contacted, which anyone can record. */
export async function addDetails(
  trx: Db,
  caller: Affiliated,
  id: number,
  details: PersonDetails,
): Promise<void> {
  if (!hasDetails(details)) return;
  const person = await holdPerson(trx, id);
  const fuller = withDetails(person, details);
  await writePerson(
    trx,
    keepsPerson(caller, person) ? fuller : { ...person, doNotContact: fuller.doNotContact },
  );
}

/** `personFor`, for many at once. Those whose addresses nobody has need no matching, and are stored together. */
export async function peopleFor(
  trx: Db,
  caller: Affiliated,
  rows: ImportedPerson[],
  importId: number,
): Promise<(number | null)[]> {
  const drafts = rows.map((row) => withDetails(newPerson(row.holder, row), row.details));
  const stored = await trx
    .selectFrom('personKeys')
    .select(['key', 'personId'])
    .where('bookId', 'in', [0, ...new Set(drafts.map(({ bookId }) => bookId))])
    .where('key', 'in', ['', ...rows.flatMap(addressesIn).map(keyOf)])
    .execute();
  const seen = new Set(stored.map(({ key }) => key));
  const strangers = drafts.filter(({ phones, emails }) => {
    const keys = [...phones, ...emails].map(keyOf);
    const isStranger = keys.length > 0 && !keys.some((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    return isStranger;
  });
  const added = await insertPeople(trx, strangers);
  const idOf = new Map(strangers.map((draft, at) => [draft, added[at]]));

  const ids = drafts.map((draft) => idOf.get(draft) ?? null);
  const knownIds = stored.map(({ personId }) => personId);
  await recordingAdditions(trx, importId, knownIds, async () => {
    for (const [at, row] of rows.entries()) {
      if (ids[at] !== null) continue;
      const id = await personFor(trx, row.holder, row);
      if (id !== null) await addDetails(trx, caller, id, row.details);
      ids[at] = id;
    }
  });
  return ids;
}
