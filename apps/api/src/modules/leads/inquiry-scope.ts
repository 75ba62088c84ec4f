import { can, firmWhere, ROLE, type Affiliated } from '@agent-panel/domain/core';
import type { Inquiry } from '@agent-panel/validation/leads';
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import { inScope, type Scope } from '../../platform/search/scope';
import { isPublic } from '../listings';

export type InquiryOwner = Affiliated;

export type Inquiries = SelectQueryBuilder<Tables, 'inquiries', Inquiry>;

// prettier-ignore
const INQUIRY_COLUMNS = [
  'id', 'name', 'email', 'phone', 'message', 'status', 'createdAt',
  'propertyId', 'projectId', 'aboutProjectId', 'propertyName', 'propertyImageURL',
  'source', 'portal', 'channel', 'quotedReference', 'followUpAt', 'firstResponseAt', 'agentId', 'firmId',
] as const;

function leadsWorked(caller: InquiryOwner): Scope {
  const firmId = firmWhere(caller, 'manage-firm');
  const own: Condition = sql`inquiries."agentId" = ${caller.id}`;
  const firms: Condition = sql`inquiries."agencyId" = ${firmId}`;
  if (firmId === null) return { own, firms: null };
  return can(caller, 'sell') ? { own, firms } : { own: firms, firms: null };
}

/** The leads that someone works: their own and, for a manager, the firm's. What belongs to a lead has these readers. */
export const leadWorkedBy = (caller: InquiryOwner): Condition => inScope(leadsWorked(caller));

/** The one rule for who sees a lead: those, admins, and a developer if it came from the public page of their project's unit. */
export function leadsSeen(caller: InquiryOwner): Scope {
  if (caller.roleId === ROLE.admin) return { own: sql`1 = 1`, firms: null };
  return caller.roleId === ROLE.developer
    ? { own: sql`inquiries."developerId" = ${caller.id}`, firms: null }
    : leadsWorked(caller);
}

export const leadSeenBy = (caller: InquiryOwner): Condition => inScope(leadsSeen(caller));

/** Of a lead's viewings, a developer sees only the ones of the unit that was asked about. */
export const seesViewing = (owner: InquiryOwner): Condition =>
  owner.roleId === ROLE.developer ? sql`viewings."listingId" = inquiries."propertyId"` : sql`1 = 1`;

/** A developer reads their own notes and the status. */
export function readsEvent(owner: InquiryOwner): Condition {
  return owner.roleId === ROLE.developer
    ? sql`("inquiryEvents"."authorId" = ${owner.id} or "inquiryEvents".kind = 'status')`
    : sql`1 = 1`;
}

const latestNoteFor = (owner: InquiryOwner): RawBuilder<string | null> =>
  owner.roleId === ROLE.developer
    ? sql`(select value from "inquiryEvents" where "inquiryId" = inquiries.id and kind = 'note' and ${readsEvent(owner)}
        order by "inquiryEvents".id desc limit 1)`
    : sql.ref('note');

/** A developer is not told how the firm works the lead. */
const firmsOwn = <Column extends keyof Inquiry>(
  owner: InquiryOwner,
  column: Column,
): RawBuilder<Inquiry[Column]> =>
  owner.roleId === ROLE.developer ? sql`null` : sql.ref(`inquiries.${column}`);

export function inquiriesOf(db: Db, owner: InquiryOwner): Inquiries {
  return db
    .selectFrom('inquiries')
    .select(INQUIRY_COLUMNS)
    .select([
      latestNoteFor(owner).as('note'),
      firmsOwn(owner, 'campaign').as('campaign'),
      firmsOwn(owner, 'heat').as('heat'),
      firmsOwn(owner, 'lastOutcome').as('lastOutcome'),
      firmsOwn(owner, 'pendingContact').as('pendingContact'),
      sql<string | null>`(select name from accounts
        where accounts.id = inquiries."agentId" and "roleId" = ${sql.lit(ROLE.agent)})`.as(
        'agentName',
      ),
      sql<string | null>`(select '/property/' || listings.id from listings
        where listings.id = inquiries."propertyId" and ${isPublic('rows')})`.as('propertyPath'),
    ])
    .where(leadSeenBy(owner));
}
