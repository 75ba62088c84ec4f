import { firmWhere, ROLE } from '@agent-panel/domain/core';
import {
  addInquiries,
  INQUIRY_STATUSES,
  statusesOf,
  type InquiryCounts,
} from '@agent-panel/domain/leads';
import type {
  Inquiry,
  InquiryFilters,
  InquiryPage,
  InquiryQuery,
  ListedInquiry,
} from '@agent-panel/validation/leads';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { readScopedPage } from '../../platform/search/read-page';
import { partsOf } from '../../platform/search/scope';
import { asFlag } from '../listings';
import { mayBeContacted } from '../people';
import {
  inquiriesOf,
  leadsSeen,
  seesViewing,
  type Inquiries,
  type InquiryOwner,
} from './inquiry-scope';
import { membersOf } from '../firms';
import { IS_UNREACHED, PROGRESS } from './lead-progress';
import { dayBounds } from './local-days';
import { isRareInFirm, mentions } from './mentions';
import { repeatsAmong } from './same-contact';
import { comingFirst } from './viewing-order';

const STATUS_RANKS = INQUIRY_STATUSES.map(
  (status, rank) => sql`when ${sql.lit(status)} then ${sql.lit(rank)}`,
);

const SORT_KEYS = {
  createdAt: sql.ref('createdAt'),
  followUpAt: sql.ref('followUpAt'),
  name: sql.ref('searchName'),
  property: sql.ref('searchProperty'),
  status: sql`case status ${sql.join(STATUS_RANKS, sql` `)} end`,
};

export function readInquiry(db: Db, owner: InquiryOwner, id: number): Promise<Inquiry> {
  return inquiriesOf(db, owner)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('Inquiry'));
}

/** With how many are in each part of the caller's scope. */
async function countInquiries(
  db: Db,
  owner: InquiryOwner,
): Promise<{ counts: InquiryCounts; sizes: number[] }> {
  let counts = { total: 0, pending: 0, resolved: 0, urgent: 0 };
  const sizes: number[] = [];
  for (const part of partsOf(leadsSeen(owner))) {
    const groups = await db
      .selectFrom('inquiries')
      .select((eb) => ['status', eb.fn.countAll<number>().as('total')])
      .where(part)
      .groupBy('status')
      .execute();
    for (const { status, total } of groups) counts = addInquiries(counts, status, total);
    sizes.push(groups.reduce((sum, { total }) => sum + total, 0));
  }
  return { counts, sizes };
}

export function viewingsAhead(
  db: Db,
  timeZone: string,
): SelectQueryBuilder<Tables, 'viewings', object> {
  return db
    .selectFrom('viewings')
    .where('startsAt', '>=', dayBounds(timeZone).today)
    .where('cancelledAt', 'is', null);
}

export function matchingInquiries(
  db: Db,
  owner: InquiryOwner,
  filters: InquiryFilters,
  { among = inquiriesOf(db, owner), isRare = false } = {},
): Inquiries {
  const { q, status, source, heat, next, agentId, timeZone } = filters;
  let matches = among;
  if (status) matches = matches.where('status', 'in', statusesOf(status));
  if (source) matches = matches.where('source', '=', source);
  if (heat && owner.roleId !== ROLE.developer) matches = matches.where('heat', '=', heat);
  if (next === 'unreached') matches = matches.where(IS_UNREACHED);
  if (agentId) matches = matches.where('agentId', '=', agentId);
  if (next === 'follow-up')
    matches = matches.where('followUpAt', '<', dayBounds(timeZone).tomorrow);
  if (next === 'viewing')
    matches = matches.where(
      'id',
      'in',
      viewingsAhead(db, timeZone).select('inquiryId').where(seesViewing(owner)),
    );
  return q ? matches.where(mentions(db, owner, q, isRare)) : matches;
}

/** Looked up for one page, once it is chosen, so that the cost does not grow with the list. */
export async function asListed(
  db: Db,
  owner: InquiryOwner,
  inquiries: Inquiry[],
  timeZone: string,
): Promise<ListedInquiry[]> {
  if (inquiries.length === 0) return [];
  const ids = inquiries.map(({ id }) => id);
  const repeats = await repeatsAmong(db, owner, ids);
  const viewings = await viewingsAhead(db, timeZone)
    .select(['inquiryId', 'startsAt'])
    .innerJoin('inquiries', 'inquiries.id', 'inquiryId')
    .where('inquiryId', 'in', ids)
    .where(seesViewing(owner))
    .orderBy(comingFirst())
    .orderBy('startsAt')
    .execute();
  const marks = await db
    .selectFrom('inquiries')
    .select([
      'id',
      'importId',
      PROGRESS.as('progress'),
      asFlag(mayBeContacted('inquiries.personId')).as('mayContact'),
    ])
    .where('id', 'in', ids)
    .execute();
  const marksOf = new Map(marks.map((row) => [row.id, row]));
  return inquiries.map((inquiry) => ({
    ...inquiry,
    progress: (owner.roleId !== ROLE.developer && marksOf.get(inquiry.id)?.progress) || null,
    isImported: Boolean(marksOf.get(inquiry.id)?.importId),
    doNotContact: marksOf.get(inquiry.id)?.mayContact === 0,
    isRepeat: repeats.has(inquiry.id),
    nextViewingAt: viewings.find(({ inquiryId }) => inquiryId === inquiry.id)?.startsAt ?? null,
  }));
}

async function teamOf(db: Db, owner: InquiryOwner): Promise<InquiryPage['team']> {
  const firmId = firmWhere(owner, 'manage-firm');
  return firmId === null ? undefined : { firmId, agents: await membersOf(db, firmId) };
}

export async function searchInquiries(
  db: Db,
  owner: InquiryOwner,
  query: InquiryQuery,
): Promise<InquiryPage> {
  const { sort, direction } = query;
  const matches = matchingInquiries(db, owner, query, {
    among: inquiriesOf(db, owner).clearWhere(),
    isRare: await isRareInFirm(db, owner, query.q),
  })
    .orderBy(SORT_KEYS[sort], (by) =>
      sort === 'followUpAt' ? by[direction]().nullsLast() : by[direction](),
    )
    .orderBy('id', direction);
  const { counts, sizes } = await countInquiries(db, owner);
  const isWhole = matches.toOperationNode().where === undefined;
  const page = await readScopedPage(matches, leadsSeen(owner), query, isWhole ? sizes : undefined);
  return {
    ...page,
    content: await asListed(db, owner, page.content, query.timeZone),
    counts,
    team: await teamOf(db, owner),
  };
}
