import type { Migration } from '../migration';

/** The public search reads its first page in order, however many listings are unpublished. */
export const publicSearch: Migration = async (db) => {
  const index = (name: string, order: string): Promise<void> =>
    db.schema
      .createIndex(name)
      .on('listings')
      .columns(['statusId', 'isActive', 'isSold', order, 'id', 'agentId'])
      .execute();
  await index('listingsByApproval', 'approvedTime');
  await index('listingsByPrice', 'amount');
};
