import type { Migration } from '../migration';

export const closedDeals: Migration = async (db) => {
  await db.schema
    .createIndex('dealsByClosing')
    .on('deals')
    .columns(['agencyId', 'stage', 'closedOn'])
    .execute();
};
