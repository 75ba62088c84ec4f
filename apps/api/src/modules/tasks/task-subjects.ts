import { firmOf } from '@agent-panel/domain/core';
import type { Db } from '../../platform/database/tables';
import { inStockOf } from '../listings';
import { personSeenBy, type LeadsRefiled } from '../people';
import type { SubjectFinder } from './task-news';

export const findPerson: SubjectFinder = async (db, caller, id) => {
  const person = await db
    .selectFrom('people')
    .select('bookId')
    .where('id', '=', id)
    .where(personSeenBy(caller))
    .executeTakeFirst();
  return person && { firmId: person.bookId === firmOf(caller) ? person.bookId : null };
};

export const findListing: SubjectFinder = (db, caller, id) =>
  db
    .selectFrom('listings')
    .select('firmId')
    .where('id', '=', id)
    .where(inStockOf(caller))
    .executeTakeFirst();

/** At a parting, those of the lead go with it and the person's own stay. */
export async function followMerge(
  trx: Db,
  { fromId, toId, inquiryId }: LeadsRefiled,
): Promise<void> {
  if (inquiryId === undefined)
    await trx.updateTable('tasks').set({ personId: toId }).where('personId', '=', fromId).execute();
}
