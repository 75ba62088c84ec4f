import { firmWhere, type Affiliated } from '@agent-panel/domain/core';
import type { ContactChange, NewContact } from '@agent-panel/validation/deals';
import { NEEDS_PHONE_OR_EMAIL } from '@agent-panel/validation/leads';
import { flag, type Db } from '../../platform/database/tables';
import { badField, fieldConflict, HttpError } from '../../platform/http/http-error';
import { holdOwners, requireActiveMember, requireFirm } from '../firms';
import { peopleWith, takeTurnOn } from './match-person';
import { personCorrected } from './people-news';
import { keepsPerson, requireKeeper, seenBy } from './person-scope';
import {
  hasName,
  holdPerson,
  insertPerson,
  isAmong,
  keyOf,
  newPerson,
  writePerson,
  type Mention,
  type Person,
} from './person-store';

type Details = Omit<Person, 'id'>;

/** `first` replaces the first of the stored ones, or goes before those that are given with it. */
function changedList(
  stored: string[],
  given: string[] | undefined,
  first: string | null | undefined,
): string[] {
  if (first === undefined) return given ?? stored;
  const isKnown = first !== null && isAmong(stored, first);
  return [...(first === null ? [] : [first]), ...(given ?? stored.slice(isKnown ? 0 : 1))];
}

async function changed(
  trx: Db,
  caller: Affiliated,
  before: Details,
  change: ContactChange,
): Promise<Details> {
  const {
    name = before.name,
    language = before.language,
    nationality = before.nationality,
    tags = before.tags,
    agentId = before.agentId,
  } = change;
  const phones = changedList(before.phones, change.phones, change.phone);
  const emails = changedList(before.emails, change.emails, change.email);
  if (phones.length + emails.length === 0) throw new HttpError(400, NEEDS_PHONE_OR_EMAIL);
  if (agentId !== before.agentId) {
    const agencyId = requireFirm(caller, 'manage-firm');
    if (before.bookId !== agencyId)
      throw badField('agentId', "Only the firm's clients can be assigned.");
    if (agentId !== null) await requireActiveMember(trx, { agencyId, agentId }, 'agentId');
  }
  const known = [before.name, ...before.phones, ...before.emails];
  return {
    ...before,
    typed: [
      ...before.typed,
      ...[name, ...phones, ...emails].filter((value) => !isAmong(known, value)),
    ],
    name,
    phones,
    emails,
    language,
    nationality,
    tags,
    agentId: agentId === firmWhere(caller, 'manage-firm') ? null : agentId,
    doNotContact: flag(change.doNotContact ?? before.doNotContact === 1),
    isEdited: 1,
  };
}

/** A second person may share a phone, as a family does, but not the name too. */
export async function addPerson(trx: Db, caller: Affiliated, input: NewContact): Promise<number> {
  const holder = await holdOwners(trx, caller.id);
  const blank = newPerson(holder, { name: '', phone: null, email: null });
  const person = await changed(trx, caller, blank, input);
  await takeTurnOn(trx, holder, {
    name: person.name,
    phone: person.phones[0] ?? null,
    email: person.emails[0] ?? null,
  });
  for (const address of [...person.phones, ...person.emails]) {
    const others = await peopleWith(trx, person.bookId, address);
    if (others.some((other) => keepsPerson(caller, other) && hasName(other, person.name)))
      throw fieldConflict(
        'name',
        'You already have a client with this name and this phone or email.',
      );
  }
  return insertPerson(trx, person);
}

/** What has taken the place of an address that is gone. */
function replacementOf(address: string | null, before: string[], after: string[]): string | null {
  const indexIn = (list: string[], one: string): number =>
    list.findIndex((each) => keyOf(each) === keyOf(one));
  if (address === null || indexIn(after, address) >= 0) return address;
  const successor = after[indexIn(before, address)];
  return successor && indexIn(before, successor) < 0 ? successor : address;
}

/** Their leads and listings take the correction, so that Call dials the right number. */
export async function editPerson(
  trx: Db,
  caller: Affiliated,
  id: number,
  change: ContactChange,
): Promise<void> {
  const before = await holdPerson(trx, id, seenBy(caller));
  // Whoever is told to stop calling can record it.
  if (!(change.doNotContact && Object.keys(change).length === 1)) requireKeeper(caller, before);
  const after = { ...(await changed(trx, caller, before, change)), id };
  await writePerson(trx, after);

  function correct(said: Mention): Mention {
    const name = said.name === before.name ? after.name : said.name;
    const phone = replacementOf(said.phone, before.phones, after.phones);
    const email = replacementOf(said.email, before.emails, after.emails);
    return name === said.name && phone === said.phone && email === said.email
      ? said
      : { name, phone, email };
  }
  await personCorrected.announce(trx, { personId: id, actorId: caller.id, correct });
}
