import {
  addInquiries,
  INQUIRY_STATUSES,
  ROLE,
  statusesOf,
  type InquiryCounts,
} from '@agent-panel/domain';
import type { Inquiry, InquiryPage, InquiryQuery } from '@agent-panel/validation';
import { sql } from 'kysely';
import type { Caller } from '../access/caller';
import type { Db } from '../database/tables';
import { notFound } from '../http/http-error';
import { containsText, type Condition } from '../search/filter-to-sql';
import { readPage } from '../search/read-page';
import { phoneFragment } from './phone-search';

export type InquiryOwner = Pick<Caller, 'id' | 'roleId'>;

const OWNER_COLUMNS = {
  [ROLE.agent]: 'agentId',
  [ROLE.agency]: 'agencyId',
  [ROLE.developer]: 'developerId',
};

// prettier-ignore
export const INQUIRY_COLUMNS = [
  'id', 'name', 'email', 'phone', 'message', 'note', 'status', 'createdAt',
  'propertyId', 'projectId', 'propertyName', 'propertyImageURL',
] as const;

const STATUS_RANKS = INQUIRY_STATUSES.map(
  (status, rank) => sql`when ${sql.lit(status)} then ${sql.lit(rank)}`,
);

const SORT_KEYS = {
  createdAt: sql.ref('createdAt'),
  name: sql.ref('searchName'),
  property: sql.ref('searchProperty'),
  status: sql`case status ${sql.join(STATUS_RANKS, sql` `)} end`,
};

export function ownedBy({ id, roleId }: InquiryOwner): Condition {
  return roleId === ROLE.admin ? sql`1 = 1` : sql`${sql.ref(OWNER_COLUMNS[roleId])} = ${id}`;
}

function inquiriesOf(db: Db, owner: InquiryOwner) {
  return db.selectFrom('inquiries').select(INQUIRY_COLUMNS).where(ownedBy(owner));
}

function mentions(text: string): Condition {
  const inText = containsText('searchText', text);
  const digits = phoneFragment(text);
  return digits ? sql`(${containsText('searchPhone', digits)} or ${inText})` : inText;
}

export function listInquiries(db: Db, owner: InquiryOwner): Promise<Inquiry[]> {
  return inquiriesOf(db, owner).orderBy('createdAt', 'desc').orderBy('id', 'desc').execute();
}

export function readInquiry(db: Db, owner: InquiryOwner, id: number): Promise<Inquiry> {
  return inquiriesOf(db, owner)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('Inquiry'));
}

async function countInquiries(db: Db, owner: InquiryOwner): Promise<InquiryCounts> {
  const groups = await db
    .selectFrom('inquiries')
    .select((eb) => ['status', eb.fn.countAll<number>().as('total')])
    .where(ownedBy(owner))
    .groupBy('status')
    .execute();
  const none = { total: 0, pending: 0, resolved: 0, urgent: 0 };
  return groups.reduce((counts, { status, total }) => addInquiries(counts, status, total), none);
}

export async function searchInquiries(
  db: Db,
  owner: InquiryOwner,
  query: InquiryQuery,
): Promise<InquiryPage> {
  let matches = inquiriesOf(db, owner)
    .orderBy(SORT_KEYS[query.sort], query.direction)
    .orderBy('id', query.direction);
  if (query.status) matches = matches.where('status', 'in', statusesOf(query.status));
  if (query.q) matches = matches.where(mentions(query.q));
  return {
    ...(await readPage(matches, query, (row) => row)),
    counts: await countInquiries(db, owner),
  };
}
