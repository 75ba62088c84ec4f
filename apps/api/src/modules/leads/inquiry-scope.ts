import { firmWhere, ROLE, type Affiliated } from '@agent-panel/domain/core';
import type { Inquiry } from '@agent-panel/validation/leads';
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import { isPublic } from '../listings';

export type InquiryOwner = Affiliated;

/** Who can change a lead. A developer only reads one, and keeps notes of their own on it. */
export const WORKS_LEADS = [ROLE.agent, ROLE.agency, ROLE.admin];

export type Inquiries = SelectQueryBuilder<Tables, 'inquiries', Inquiry>;

// prettier-ignore
const INQUIRY_COLUMNS = [
  'id', 'name', 'email', 'phone', 'message', 'status', 'createdAt',
  'propertyId', 'projectId', 'propertyName', 'propertyImageURL',
  'source', 'portal', 'channel', 'quotedReference', 'followUpAt', 'firstResponseAt', 'agentId', 'firmId',
] as const;

/**
 * The one rule for who sees a lead: its agent, the managers of the agency in which it came, admins,
 * and a developer if it came from the public page of their project's unit.
 */
export function ownedBy(owner: InquiryOwner): Condition {
  const { id, roleId } = owner;
  if (roleId === ROLE.admin) return sql`1 = 1`;
  if (roleId === ROLE.developer)
    return sql`(inquiries."developerId" = ${id} and inquiries.source = 'website')`;
  if (roleId === ROLE.agency) return sql`inquiries."agencyId" = ${id}`;
  const firmId = firmWhere(owner, 'manage-firm');
  const own: Condition = sql`inquiries."agentId" = ${id}`;
  return firmId === null ? own : sql`(${own} or inquiries."agencyId" = ${firmId})`;
}

/** Of the leads that they see, those that a former agent has not taken away. Only these can change. */
export function stillHeldBy(owner: InquiryOwner): Condition {
  return firmWhere(owner, 'manage-firm') === null
    ? sql`1 = 1`
    : sql`(inquiries."agencyLeftAt" is null or inquiries."agentId" = ${owner.id})`;
}

/** Of the leads that they see, those whose every note they read. */
export const readsAllNotes = (owner: InquiryOwner): Condition =>
  owner.roleId === ROLE.developer ? sql`1 = 0` : stillHeldBy(owner);

/** Of those leads' viewings, a developer sees only the ones of the unit that was asked about. */
export const seesViewing = (owner: InquiryOwner): Condition =>
  owner.roleId === ROLE.developer
    ? sql`viewings."listingId" = inquiries."propertyId"`
    : stillHeldBy(owner);

/** A developer reads their own notes and the status, and a former agency what was written before the agent left. */
export function readsEvent(owner: InquiryOwner): Condition {
  return owner.roleId === ROLE.developer
    ? sql`("inquiryEvents"."authorId" = ${owner.id} or "inquiryEvents".kind = 'status')`
    : sql`(${stillHeldBy(owner)} or coalesce("inquiryEvents"."createdAt", '') <= inquiries."agencyLeftAt")`;
}

const notesFor = (owner: InquiryOwner): RawBuilder<string | null> => sql`
  select value from "inquiryEvents"
  where "inquiryId" = inquiries.id and kind = 'note' and ${readsEvent(owner)}`;

export function inquiriesOf(db: Db, owner: InquiryOwner): Inquiries {
  return db
    .selectFrom('inquiries')
    .select(INQUIRY_COLUMNS)
    .select([
      sql<string | null>`case when ${readsAllNotes(owner)} then note
        else (${notesFor(owner)} order by "inquiryEvents".id desc limit 1) end`.as('note'),
      sql<string | null>`(select name from accounts
        where accounts.id = inquiries."agentId" and "roleId" = ${sql.lit(ROLE.agent)})`.as(
        'agentName',
      ),
      sql<string | null>`(select '/property/' || listings.id from listings
        where listings.id = inquiries."propertyId" and ${isPublic()})`.as('propertyPath'),
    ])
    .where(ownedBy(owner));
}
