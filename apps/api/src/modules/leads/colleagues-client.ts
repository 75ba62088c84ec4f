import { firmOf } from '@agent-panel/domain/core';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { ContactQuery, WithColleague } from '@agent-panel/validation/leads';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { findMatch } from '../people';
import type { InquiryOwner } from './inquiry-scope';

/** Who has this person and since when, if that is a colleague of the caller's and not `agentId`. */
export async function colleagueWith(
  db: Db,
  caller: InquiryOwner,
  personId: number | null,
  agentId = caller.id,
): Promise<WithColleague> {
  const firmId = firmOf(caller);
  if (firmId === null || personId === null) return null;
  const since = sql<string | null>`(
    select min(coalesce(
      (select max("createdAt") from "inquiryEvents" where "inquiryId" = inquiries.id and kind = 'assigned'),
      inquiries."createdAt"))
    from inquiries where "personId" = people.id and inquiries."agentId" = people."agentId")`;
  const found = await db
    .selectFrom('people')
    .innerJoin('accounts', 'accounts.id', 'people.agentId')
    .select(['accounts.name as agentName', since.as('since')])
    .where('people.id', '=', personId)
    .where('bookId', '=', firmId)
    .where('people.agentId', '!=', agentId)
    .executeTakeFirst();
  // The month is all that is told.
  return found
    ? { ...found, since: found.since && dubaiDate(new Date(found.since)).slice(0, 7) }
    : null;
}

/** For a lead that is being typed. */
export async function colleagueWithContact(
  db: Db,
  caller: InquiryOwner,
  contact: ContactQuery,
): Promise<WithColleague> {
  const firmId = firmOf(caller);
  const person =
    firmId === null ? undefined : await findMatch(db, firmId, { name: '', ...contact });
  return colleagueWith(db, caller, person?.id ?? null);
}
