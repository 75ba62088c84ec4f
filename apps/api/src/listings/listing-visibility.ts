import { LISTING_STATUS, ROLE } from '@agent-panel/domain';
import { sql } from 'kysely';
import type { Caller } from '../access/caller';
import type { Condition } from '../search/filter-to-sql';
import type { ListingRow } from './listings-table';

export const IS_PUBLIC: Condition = sql`${sql.ref('listings.statusId')} = ${sql.lit(LISTING_STATUS.public)}`;

/** Everyone sees public listings. The others are seen by their agent, their project's developer and admins. */
export function visibleTo(caller: Caller | null): Condition {
  switch (caller?.roleId) {
    case ROLE.admin:
      return sql`1 = 1`;
    case ROLE.agent:
      return sql`(${sql.ref('listings.agentId')} = ${caller.id} or ${IS_PUBLIC})`;
    case ROLE.developer:
      return sql`(${sql.ref('projects.developerId')} = ${caller.id} or ${IS_PUBLIC})`;
    default:
      return IS_PUBLIC;
  }
}

export function isInsider(caller: Caller | null, listing: ListingRow): boolean {
  return (
    caller !== null &&
    (caller.roleId === ROLE.admin ||
      caller.id === listing.agentId ||
      caller.id === listing.developerId)
  );
}
