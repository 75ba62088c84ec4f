import type { Affiliated } from '@agent-panel/domain/core';
import type { Db } from '../../platform/database/tables';
import { badField, notFound } from '../../platform/http/http-error';
import { entriesOfContact, seenBy } from './contact-queries';

/** Only the entries that the caller sees move. No lead or listing is changed. */
export async function mergeContacts(
  trx: Db,
  caller: Affiliated,
  id: number,
  otherId: number,
): Promise<void> {
  const [kept] = await entriesOfContact(trx, caller, id);
  const [other] = await entriesOfContact(trx, caller, otherId);
  if (id === otherId) throw badField('contactId', 'Choose another contact.');
  if (kept.bookId !== other.bookId)
    throw badField(
      'contactId',
      "An agent's own contact cannot be merged with a firm's or a colleague's.",
    );
  await trx
    .updateTable('contactEntries')
    .set({ contactId: id })
    .where('contactId', '=', otherId)
    .where(seenBy(caller))
    .execute();
}

/** Makes an entry a contact by itself, and returns its id. It is stored anew, since its own id may be its contact's. */
export async function separateEntry(trx: Db, caller: Affiliated, entryId: number): Promise<number> {
  const entry = await trx
    .deleteFrom('contactEntries')
    .where('id', '=', entryId)
    .where(seenBy(caller))
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('Contact'));
  const { id } = await trx
    .insertInto('contactEntries')
    .values({ ...entry, id: undefined })
    .returning('id')
    .executeTakeFirstOrThrow();
  await trx.updateTable('contactEntries').set({ contactId: id }).where('id', '=', id).execute();
  return id;
}
