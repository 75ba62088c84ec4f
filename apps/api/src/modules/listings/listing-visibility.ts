import { dubaiDate, LISTING_STATUS } from '@agent-panel/domain/listings';
import { can, firmWhere, ROLE, type Affiliated } from '@agent-panel/domain/core';
import { sql, type RawBuilder } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Flag } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { ListingRow } from './listings-table';
import { hasPermit, type Reads } from './permit-sql';

/**
 * The one rule for what the public may see: approved, not withdrawn, under a permit that has not
 * expired in Dubai and that it has if its firm requires one, and with an agent who can answer for it. A sold or rented listing stays public,
 * so that a link which was shared still says what became of it.
 */
export function isPublic(reads: Reads = 'index'): Condition {
  return sql`(
    listings."statusId" = ${sql.lit(LISTING_STATUS.public)}
    and listings."isActive" = 1
    and (listings."permitExpiry" is null or listings."permitExpiry" >= ${dubaiDate(new Date())})
    and listings."agentId" not in (select closed.id from accounts closed where closed."isActive" = 0)
    and ${hasPermit()[reads]}
  )`;
}

/** Whether its firm keeps it off the site for want of a permit number. */
export const isHeldForPermit = (): Condition => sql`not (${hasPermit().rows})`;

/** Public and still on offer. */
export function isLive(reads?: Reads): Condition {
  return sql`(${isPublic(reads)} and listings."isSold" = 0)`;
}

export function asFlag(condition: Condition): RawBuilder<Flag> {
  return sql`(case when ${condition} then 1 else 0 end)`;
}

/** The listings that are assigned to an agent: those in their counts, exports and imports. */
export function assignedTo(agentId: number): Condition {
  return sql`listings."agentId" = ${agentId}`;
}

/** The one rule for who may change a listing: its agent and, if it is a firm's, the managers and coordinators. */
export function changeableBy(caller: Affiliated): Condition {
  const firmId = firmWhere(caller, 'edit-firm-stock');
  return firmId === null
    ? assignedTo(caller.id)
    : sql`(listings."firmId" = ${firmId} or ${assignedTo(caller.id)})`;
}

/** The one rule for who knows a listing's owner and documents: its agent and, if it is a firm's, the managers. */
export function privateDetailsSeenBy(caller: Affiliated): Condition {
  const firmId = firmWhere(caller, 'manage-firm');
  return firmId === null
    ? assignedTo(caller.id)
    : sql`(listings."firmId" = ${firmId} or ${assignedTo(caller.id)})`;
}

/** What the caller can show to a client: those that they may change, and the public ones under their firm's name. */
export function inStockOf(caller: Affiliated): Condition {
  const firmId = firmWhere(caller, 'see-firm-stock');
  return firmId === null
    ? changeableBy(caller)
    : sql`(${changeableBy(caller)} or (listings."agencyId" = ${firmId} and ${isPublic()}))`;
}

/** The firm that a reviewer is held to, or 0 if they may review none. Null for an admin or a developer. */
export const reviewedFirm = (caller: Affiliated): number | null =>
  can(caller, 'follow-projects') ? null : (firmWhere(caller, 'approve-firm-stock') ?? 0);

/** An admin reviews every listing, and a developer the units of their own projects. A manager who may, their firm's. */
export function reviewedBy(caller: Caller): Condition {
  if (caller.roleId === ROLE.admin) return sql`1 = 1`;
  return caller.roleId === ROLE.developer
    ? sql`listings."projectId" in (select own.id from projects own where own."developerId" = ${caller.id})`
    : sql`listings."firmId" = ${reviewedFirm(caller)}`;
}

/** `changeableBy`, for a listing that has been read. */
export function owns(
  caller: Affiliated,
  { agentId, firmId }: Pick<ListingRow, 'agentId' | 'firmId'>,
): boolean {
  return (
    caller.id === agentId || (firmId !== null && firmId === firmWhere(caller, 'edit-firm-stock'))
  );
}

/** Everyone sees public listings. The others are seen by whoever may change them, their project's developer and admins. */
export function visibleTo(caller: Caller | null, reads?: Reads): Condition {
  switch (caller?.roleId) {
    case ROLE.admin:
      return sql`1 = 1`;
    case ROLE.agent:
    case ROLE.agency:
      return sql`(${changeableBy(caller)} or ${isPublic(reads)})`;
    case ROLE.developer:
      return sql`(${reviewedBy(caller)} or ${isPublic(reads)})`;
    default:
      return isPublic(reads);
  }
}

export function isInsider(caller: Caller | null, listing: ListingRow): boolean {
  return (
    caller !== null &&
    (caller.roleId === ROLE.admin || owns(caller, listing) || caller.id === listing.developerId)
  );
}
