import { numberedTable, required, requiredReference, type Migration } from '../migration';

export const clientReviews: Migration = async (db, isPostgres) => {
  await numberedTable(db, 'clientReviews', isPostgres)
    .addColumn('agentId', 'integer', requiredReference('accounts.id'))
    .addColumn('authorId', 'integer', (column) => column.references('accounts.id'))
    .addColumn('authorName', 'text')
    .addColumn('rating', 'double precision', required)
    // Whole, but filters compare it with fractions, which PostgreSQL refuses for an integer.
    .addColumn('stars', 'double precision', required)
    .addColumn('review', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('createdAt', 'text', required)
    .execute();
  await db.schema
    .createIndex('clientReviewsByAgent')
    .on('clientReviews')
    .columns(['agentId', 'status', 'createdAt'])
    .execute();

  await db.schema
    .createTable('clientReviewLikes')
    .addColumn('reviewId', 'integer', (column) =>
      requiredReference('clientReviews.id')(column).onDelete('cascade'),
    )
    .addColumn('accountId', 'integer', requiredReference('accounts.id'))
    .addPrimaryKeyConstraint('clientReviewLikesKey', ['reviewId', 'accountId'])
    .execute();
};
