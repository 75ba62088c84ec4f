import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import type { Affiliated } from '@agent-panel/domain/core';
import type { PersonNote } from '@agent-panel/validation/clients';
import { sql, type Generated, type Selectable } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { readInBatches } from '../../platform/http/stream-rows';
import type { Condition } from '../../platform/search/filter-to-sql';
import { personKeptBy, personSeenBy, seePerson, type LeadsRefiled } from '../people';

/** Notes about a person, and the messages of their WhatsApp chats. */
export interface PersonNotesTable {
  id: Generated<number>;
  personId: number;
  authorId: number;
  /** This and the digest are null for a note. */
  sender: string | null;
  text: string;
  at: string;
  /** The same for a message in every export of its chat. */
  digest: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    personNotes: PersonNotesTable;
  }
}

const BATCH_ROWS = 500;

/** Whoever has the person reads them all. Someone who only has a lead of theirs reads what they added. */
export const noteSeenBy = (caller: Affiliated): Condition =>
  sql`exists (select 1 from people where people.id = "personNotes"."personId"
    and (${personKeptBy(caller)} or ("personNotes"."authorId" = ${caller.id} and ${personSeenBy(caller)})))`;

/** Newest first. Each kind has a limit of its own, so that a long chat hides no note. */
export async function notesOf(db: Db, caller: Affiliated, personId: number): Promise<PersonNote[]> {
  const latest = db
    .selectFrom('personNotes')
    .innerJoin('accounts', 'accounts.id', 'authorId')
    .select(['personNotes.id', 'at', 'text', 'sender', 'name as authorName'])
    .where('personId', '=', personId)
    .where(noteSeenBy(caller))
    .orderBy('at', 'desc')
    .orderBy('personNotes.id', 'desc')
    .limit(CLIENT_LIMITS.timelineEntries);
  const notes = await latest.where('digest', 'is', null).execute();
  const messages = await latest.where('digest', 'is not', null).execute();
  return [...notes, ...messages].sort((a, b) => b.at.localeCompare(a.at));
}

export async function addNote(
  trx: Db,
  caller: Affiliated,
  personId: number,
  text: string,
): Promise<number> {
  await seePerson(trx, caller, personId);
  const note = { personId, text, authorId: caller.id, at: new Date().toISOString() };
  return (
    await trx.insertInto('personNotes').values(note).returning('id').executeTakeFirstOrThrow()
  ).id;
}

export async function deleteNote(db: Db, caller: Affiliated, id: number): Promise<void> {
  await db
    .deleteFrom('personNotes')
    .where('id', '=', id)
    .where(noteSeenBy(caller))
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('Note'));
}

/** At a merge. A message that both have stays behind, and goes with the duplicate. */
export async function mergeNotes(
  trx: Db,
  { fromId, toId, inquiryId }: LeadsRefiled,
): Promise<void> {
  if (inquiryId !== undefined) return;
  await trx
    .updateTable('personNotes')
    .set({ personId: toId })
    .where('personId', '=', fromId)
    .where(
      sql<boolean>`not exists (select 1 from "personNotes" kept where kept."personId" = ${toId} and kept.digest = "personNotes".digest)`,
    )
    .execute();
}

export function notesOfFirm(db: Db, firmId: number): AsyncGenerator<object[]> {
  const all = db
    .selectFrom('personNotes')
    .innerJoin('people', 'people.id', 'personId')
    .selectAll('personNotes')
    .where('bookId', '=', firmId)
    .orderBy('personNotes.id')
    .limit(BATCH_ROWS);
  return readInBatches<Selectable<PersonNotesTable>>((last) =>
    all.where('personNotes.id', '>', last?.id ?? 0).execute(),
  );
}
