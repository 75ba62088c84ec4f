import { joinedName } from '@agent-panel/domain/core';
import type { Selectable } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { ClientReviewsTable } from './client-review-store';

/** A visitor's review has a name and nothing else, so it is taken for a client's only if it is of one of their own agents. */
export async function reviewsSignedBy(
  db: Db,
  names: string[],
  agentIds: number[],
): Promise<Selectable<ClientReviewsTable>[]> {
  const signatures = names.map(joinedName);
  const reviews = await db
    .selectFrom('clientReviews')
    .selectAll()
    .where('agentId', 'in', [0, ...agentIds])
    .orderBy('id')
    .execute();
  return reviews.filter(
    ({ authorName }) => authorName && signatures.includes(joinedName(authorName)),
  );
}

export async function deleteReviews(trx: Db, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await trx.deleteFrom('clientReviewLikes').where('reviewId', 'in', ids).execute();
  await trx.deleteFrom('clientReviews').where('id', 'in', ids).execute();
}
