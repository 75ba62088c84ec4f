import type { Migration } from '../migration';

export const purges: Migration = async (db) => {
  await db.schema.alterTable('uploads').addColumn('unusedSince', 'text').execute();
  await db.schema
    .createIndex('notificationsByAge')
    .on('notifications')
    .column('createdAt')
    .execute();
};
