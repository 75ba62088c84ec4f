import { firmWhere, type Affiliated } from '@agent-panel/domain/core';
import { sql, type RawBuilder } from 'kysely';
import { HttpError } from '../../platform/http/http-error';
import type { Condition } from '../../platform/search/filter-to-sql';
import { inScope, type Scope } from '../../platform/search/scope';
import type { Person } from './person-store';

/** Whether the caller has the whole person: as their responsible agent, or as a manager of their firm. */
export const keepsPerson = (caller: Affiliated, { bookId, agentId }: Person): boolean =>
  agentId === caller.id || bookId === firmWhere(caller, 'manage-firm');

/** `keepsPerson`, as SQL. */
export function peopleKept(caller: Affiliated): Scope {
  const firmId = firmWhere(caller, 'manage-firm');
  return {
    own: sql`people."agentId" = ${caller.id}`,
    firms: firmId === null ? null : sql`people."bookId" = ${firmId}`,
  };
}

export const keptBy = (caller: Affiliated): Condition => inScope(peopleKept(caller));

/** The ids of the people of an agent's own leads and listings. */
export const peopleInWorkOf = (
  agentId: number,
  { leads, owners }: Partial<Record<'leads' | 'owners', Condition>> = {},
): RawBuilder<unknown> => sql`(
  select "personId" from inquiries where "agentId" = ${agentId} and ${leads ?? sql`1 = 1`}
  union all
  select "personId" from listings
  join ownerships on ownerships."listingId" = listings.id and until is null
  join "privateDetails" on "privateDetails"."listingId" = listings.id
  where "agentId" = ${agentId} and ${owners ?? sql`1 = 1`})`;

/**
 * The one rule for who sees a person. Whoever only has a lead or a listing of theirs sees what those
 * say and no more, or typing a phone number would open a colleague's client.
 */
export const seenBy = (caller: Affiliated): Condition =>
  sql`(${keptBy(caller)} or people.id in ${peopleInWorkOf(caller.id)})`;

export function requireKeeper(caller: Affiliated, person: Person): void {
  if (!keepsPerson(caller, person))
    throw new HttpError(
      403,
      "This is a colleague's client. Only they or a manager can change that.",
    );
}
