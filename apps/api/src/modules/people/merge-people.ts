import type { Affiliated } from '@agent-panel/domain/core';
import type { Db } from '../../platform/database/tables';
import { badField, notFound } from '../../platform/http/http-error';
import { withoutMention } from './follow-records';
import { leadsRefiled } from './people-news';
import { seePerson } from './people-queries';
import { recordsOf, subjectOf } from './person-records';
import { requireKeeper, seenBy } from './person-scope';
import {
  addressesIn,
  disown,
  holdPerson,
  insertPerson,
  isAmong,
  newPerson,
  withMention,
  writePerson,
} from './person-store';

/** The other's records, phones, emails and tags become this person's. No lead's own details change. */
export async function mergePeople(
  trx: Db,
  caller: Affiliated,
  id: number,
  otherId: number,
): Promise<void> {
  const kept = await holdPerson(trx, id, seenBy(caller));
  const other = await holdPerson(trx, otherId, seenBy(caller));
  if (id === otherId) throw badField('contactId', 'Choose another client.');
  if (kept.bookId !== other.bookId)
    throw badField(
      'contactId',
      "An agent's own client cannot be merged with a firm's or a colleague's.",
    );
  requireKeeper(caller, other);

  await leadsRefiled.announce(trx, { fromId: otherId, toId: id });
  await trx
    .updateTable('ownerships')
    .set({ personId: id })
    .where('personId', '=', otherId)
    .execute();
  await trx
    .updateTable('personKeys')
    .set({ personId: id })
    .where('personId', '=', otherId)
    .where('key', 'not in', trx.selectFrom('personKeys').select('key').where('personId', '=', id))
    .execute();
  await trx.deleteFrom('people').where('id', '=', otherId).execute();
  await writePerson(trx, {
    ...withMention(
      {
        ...kept,
        phones: [...kept.phones, ...other.phones],
        emails: [...kept.emails, ...other.emails],
        otherNames: [...kept.otherNames, ...other.otherNames],
      },
      { name: other.name, phone: null, email: null },
    ),
    tags: [...kept.tags, ...other.tags],
    typed: [...kept.typed, ...other.typed],
    agentId: kept.agentId ?? other.agentId,
    language: kept.language ?? other.language,
    nationality: kept.nationality ?? other.nationality,
    latest: Math.max(kept.latest, other.latest),
    isEdited: 1,
    doNotContact: kept.doNotContact || other.doNotContact,
    isParted: kept.isParted || other.isParted,
  });
}

/** Makes one record's person a person of their own, and returns their id. */
export async function partRecord(trx: Db, caller: Affiliated, entryId: number): Promise<number> {
  const { inquiryId, listingId } = subjectOf(entryId);
  const ownership = trx
    .updateTable('ownerships')
    .where('listingId', '=', listingId)
    .where('until', 'is', null);
  const subject = await (inquiryId === null
    ? trx
        .selectFrom('ownerships')
        .select('personId')
        .where('listingId', '=', listingId)
        .where('until', 'is', null)
        .executeTakeFirst()
    : trx
        .selectFrom('inquiries')
        .select('personId')
        .where('id', '=', inquiryId)
        .executeTakeFirst());
  const person = await holdPerson(trx, subject?.personId ?? 0);
  const record = (await seePerson(trx, caller, person.id)).records.find(({ id }) => id === entryId);
  if (!record) throw notFound('Contact');
  const others = (await recordsOf(trx, [person.id])).filter(({ id }) => id !== entryId);
  const isTyped = (value: string | null): boolean => isAmong(person.typed, value ?? '');
  if (others.length === 0 && ![...person.phones, ...person.emails].some(isTyped)) return person.id;

  const toId = await insertPerson(trx, {
    ...newPerson(record, record),
    isParted: 1,
    doNotContact: person.doNotContact,
  });
  if (inquiryId === null) await ownership.set({ personId: toId }).execute();
  else await leadsRefiled.announce(trx, { fromId: person.id, toId, inquiryId });

  const brought = {
    name: isTyped(record.name) ? '' : record.name,
    phone: isTyped(record.phone) ? null : record.phone,
    email: isTyped(record.email) ? null : record.email,
  };
  await writePerson(trx, { ...withoutMention(person, brought, others), isParted: 1 });
  await disown(trx, person.id, addressesIn(record));
  return toId;
}
