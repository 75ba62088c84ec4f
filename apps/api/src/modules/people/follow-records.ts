import { sql } from 'kysely';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import type { Parties } from '../firms';
import { personFor } from './match-person';
import { recordsOf } from './person-records';
import {
  addressesIn,
  holdPerson,
  keyOf,
  withMention,
  writePerson,
  type Holder,
  type Mention,
  type Person,
} from './person-store';

const IDS_AT_ONCE = 1000;

/** The person without what only this mention said of them. `remaining` are their other records, newest first. */
export function withoutMention(
  person: Person,
  gone: Mention,
  remaining: Mention[],
  nextName?: string,
): Person {
  const [lost, kept] = [addressesIn(gone).map(keyOf), remaining.flatMap(addressesIn).map(keyOf)];
  const stays = (address: string): boolean =>
    !lost.includes(keyOf(address)) || kept.includes(keyOf(address));
  const isNameGone = !remaining.some(({ name }) => name === gone.name);
  return {
    ...person,
    name:
      isNameGone && person.name === gone.name
        ? (nextName ?? remaining.at(-1)?.name ?? person.name)
        : person.name,
    otherNames: person.otherNames.filter((name) => !isNameGone || name !== gone.name),
    phones: person.phones.filter(stays),
    emails: person.emails.filter(stays),
  };
}

/**
 * Call it once a record's name, phone or email has been corrected. The record stays with its person, who
 * gains the new values, and loses the old ones unless a colleague is responsible for them. Returns their id.
 */
export async function followCorrection(
  trx: Db,
  record: Holder & { personId: number | null },
  before: Mention,
  after: Mention,
): Promise<number | null> {
  if (record.personId === null) return personFor(trx, record, after);
  const person = await holdPerson(trx, record.personId);
  const isTheirs = (person.agentId ?? record.agentId) === record.agentId;
  const rest = isTheirs
    ? withoutMention(person, before, await recordsOf(trx, [person.id]), after.name)
    : person;
  const joined = withMention(rest, after);
  // A corrected first phone or email is still the first.
  const inPlace = (list: 'phones' | 'emails', address: string | null): string[] =>
    address && rest[list][0] !== person[list][0] ? [address, ...joined[list]] : joined[list];
  await writePerson(trx, {
    ...joined,
    phones: inPlace('phones', after.phone),
    emails: inPlace('emails', after.email),
  });
  return person.id;
}

const responsible = ({ agencyId, agentId }: Parties): { agentId: number | null } => ({
  agentId: agentId === agencyId ? null : agentId,
});

/** A lead or a listing of a person's, with the agent who had it. */
export interface HeldRecord {
  personId: number | null;
  agentId: number;
}

/** Call it once these records have gone to `to`. A person goes along who had no agent, or whose own has lost the last of them. */
export async function followAssignment(trx: Db, moved: HeldRecord[], to: Parties): Promise<void> {
  for (const fromId of new Set(moved.map(({ agentId }) => agentId)))
    for (const batch of inBatches(
      moved.flatMap(({ personId, agentId }) => (agentId === fromId ? (personId ?? []) : [])),
      IDS_AT_ONCE,
    ))
      await trx
        .updateTable('people')
        .set(responsible(to))
        .where('id', 'in', batch)
        .where('bookId', '=', to.agencyId)
        .where(sql<boolean>`coalesce("agentId", ${fromId}) = ${fromId}`)
        .where(
          sql<boolean>`not exists (select 1 from inquiries where "personId" = people.id and inquiries."agentId" = people."agentId")`,
        )
        .where(
          sql<boolean>`not exists (select 1 from ownerships join listings on listings.id = "listingId"
          where "personId" = people.id and until is null and listings."agentId" = people."agentId")`,
        )
        .execute();
}

/** All of a member's clients in the firm, or with the firm's own id those whom nobody has. */
export async function handOverPeople(trx: Db, fromId: number, to: Parties): Promise<void> {
  await trx
    .updateTable('people')
    .set(responsible(to))
    .where('bookId', '=', to.agencyId)
    .where((eb) =>
      fromId === to.agencyId ? eb('agentId', 'is', null) : eb('agentId', '=', fromId),
    )
    .execute();
}

/** For an undo: deletes those of these people who came only with records that are gone. */
export async function dropUnrecorded(trx: Db, personIds: (number | null)[]): Promise<void> {
  for (const batch of inBatches(
    personIds.filter((id) => id !== null),
    IDS_AT_ONCE,
  ))
    await trx
      .deleteFrom('people')
      .where('id', 'in', batch)
      .where('isEdited', '=', 0)
      .where(sql<boolean>`not exists (select 1 from inquiries where "personId" = people.id)`)
      .where(sql<boolean>`not exists (select 1 from ownerships where "personId" = people.id)`)
      .where(sql<boolean>`not exists (select 1 from units where "personId" = people.id)`)
      .where(sql<boolean>`not exists (select 1 from deals where "ownerId" = people.id)`)
      .where(sql<boolean>`not exists (select 1 from identities where "personId" = people.id)`)
      .where(sql<boolean>`not exists (select 1 from tasks where "personId" = people.id)`)
      .where(sql<boolean>`not exists (select 1 from "personNotes" where "personId" = people.id)`)
      .execute();
}

/** A member's own clients join the firm's book. Any that it has already are offered as duplicates. */
export async function givePeople(trx: Db, { agencyId, agentId }: Parties): Promise<void> {
  for (const table of ['people', 'personKeys'] as const)
    await trx.updateTable(table).set({ bookId: agencyId }).where('bookId', '=', agentId).execute();
}
