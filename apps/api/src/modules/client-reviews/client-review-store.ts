import { ROLE, starsOf, summariseRatings, type RatingSummary } from '@agent-panel/domain/core';
import type { ClientReview, ClientReviewQuery } from '@agent-panel/validation/agents';
import type { Page } from '@agent-panel/validation/core';
import { sql, type Generated } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { filterToSql, type FilterFields } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';

export interface ClientReviewsTable {
  id: Generated<number>;
  agentId: number;
  /** An author has an account, or else a name of their own giving. */
  authorId: number | null;
  authorName: string | null;
  rating: number;
  stars: number;
  review: string;
  status: ClientReview['status'];
  createdAt: string;
}

export interface ClientReviewLikesTable {
  reviewId: number;
  accountId: number;
}

declare module '../../platform/database/tables' {
  interface Tables {
    clientReviewLikes: ClientReviewLikesTable;
    clientReviews: ClientReviewsTable;
  }
}

type NewReview = Pick<ClientReviewsTable, 'agentId' | 'rating' | 'review'> &
  Partial<Pick<ClientReviewsTable, 'authorId' | 'authorName' | 'status' | 'createdAt'>>;

const FIELDS: FilterFields = {
  accLoginId: { column: 'clientReviews.agentId', type: 'integer' },
  status: { column: 'clientReviews.status', type: 'text' },
  rating: { column: 'clientReviews.stars', type: 'decimal' },
  ratingCount: { column: 'clientReviews.rating', type: 'decimal' },
};

const ORDERS = {
  newest: ['clientReviews.createdAt', 'desc'],
  oldest: ['clientReviews.createdAt', 'asc'],
  highest: ['clientReviews.rating', 'desc'],
  lowest: ['clientReviews.rating', 'asc'],
} as const;

export async function addClientReview(db: Db, review: NewReview): Promise<number> {
  const { id } = await db
    .insertInto('clientReviews')
    .values({
      status: 'PENDING',
      createdAt: new Date().toISOString(),
      ...review,
      stars: starsOf(review.rating),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Only an admin sees a review that is not approved. */
export function searchClientReviews(
  db: Db,
  caller: Caller | null,
  query: ClientReviewQuery,
): Promise<Page<ClientReview>> {
  const [column, direction] = ORDERS[query.sort];
  const matches = db
    .selectFrom('clientReviews')
    .leftJoin('accounts', 'accounts.id', 'authorId')
    .select((eb) => {
      const likes = eb
        .selectFrom('clientReviewLikes')
        .select(sql<number>`count(*)`.as('total'))
        .whereRef('reviewId', '=', 'clientReviews.id');
      return [
        'clientReviews.id as reviewId',
        'agentId as accLoginId',
        'authorId as loginId',
        'rating as ratingCount',
        'review',
        'status',
        'clientReviews.createdAt',
        eb.fn.coalesce('accounts.name', 'authorName').as('authorName'),
        likes.as('likes'),
        likes.where('accountId', '=', caller?.id ?? null).as('ownLikes'),
      ];
    })
    .$if(caller?.roleId !== ROLE.admin, (all) => all.where('status', '=', 'APPROVED'))
    .where(filterToSql(query.search, FIELDS))
    .orderBy(column, direction)
    .orderBy('clientReviews.id', 'desc');
  return readPage(matches, query, ({ likes, ownLikes, ...review }) => ({
    ...review,
    likes: likes ?? 0,
    isLiked: Boolean(ownLikes),
  }));
}

export async function summariseClientReviews(db: Db, agentId: number): Promise<RatingSummary> {
  const groups = await db
    .selectFrom('clientReviews')
    .select((eb) => ['rating', eb.fn.countAll<number>().as('count')])
    .where('agentId', '=', agentId)
    .where('status', '=', 'APPROVED')
    .groupBy('rating')
    .execute();
  return summariseRatings(groups);
}

export async function setLike(
  db: Db,
  like: ClientReviewLikesTable,
  isLiked: boolean,
): Promise<void> {
  await db
    .selectFrom('clientReviews')
    .select('id')
    .where('id', '=', like.reviewId)
    .where('status', '=', 'APPROVED')
    .executeTakeFirstOrThrow(() => notFound('Review'));
  const change = isLiked
    ? db
        .insertInto('clientReviewLikes')
        .values(like)
        .onConflict((conflict) => conflict.doNothing())
    : db.deleteFrom('clientReviewLikes').where((eb) => eb.and(like));
  await change.execute();
}
