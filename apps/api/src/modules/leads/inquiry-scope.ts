import { ROLE } from '@agent-panel/domain/core';
import type { Inquiry } from '@agent-panel/validation/leads';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Db, Tables } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';

export type InquiryOwner = Pick<Caller, 'id' | 'roleId'>;

export type Inquiries = SelectQueryBuilder<Tables, 'inquiries', Inquiry>;

const OWNER_COLUMNS = {
  [ROLE.agent]: 'agentId',
  [ROLE.agency]: 'agencyId',
  [ROLE.developer]: 'developerId',
};

// prettier-ignore
const INQUIRY_COLUMNS = [
  'id', 'name', 'email', 'phone', 'message', 'note', 'status', 'createdAt',
  'propertyId', 'projectId', 'propertyName', 'propertyImageURL',
  'source', 'followUpAt', 'firstResponseAt',
] as const;

export function ownedBy({ id, roleId }: InquiryOwner): Condition {
  return roleId === ROLE.admin ? sql`1 = 1` : sql`${sql.ref(OWNER_COLUMNS[roleId])} = ${id}`;
}

export function inquiriesOf(db: Db, owner: InquiryOwner): Inquiries {
  return db.selectFrom('inquiries').select(INQUIRY_COLUMNS).where(ownedBy(owner));
}
