import { numberedTable, required, requiredReference, type Migration } from '../migration';

export const notifications: Migration = async (db, isPostgres) => {
  await numberedTable(db, 'notifications', isPostgres)
    .addColumn('accountId', 'integer', requiredReference('accounts.id'))
    .addColumn('kind', 'text', required)
    .addColumn('subjectId', 'integer', required)
    .addColumn('subjectName', 'text', required)
    .addColumn('detail', 'text')
    .addColumn('isRead', 'integer', required)
    .addColumn('emailDueAt', 'text')
    .addColumn('createdAt', 'text', required)
    .execute();
  await db.schema
    .createIndex('notificationsByAccount')
    .on('notifications')
    .columns(['accountId', 'id', 'isRead'])
    .execute();
  await db.schema
    .createIndex('notificationsByTime')
    .on('notifications')
    .column('createdAt')
    .execute();

  await numberedTable(db, 'listingEvents', isPostgres)
    .addColumn('listingId', 'integer', (column) =>
      requiredReference('listings.id')(column).onDelete('cascade'),
    )
    .addColumn('type', 'text', required)
    .addColumn('reason', 'text')
    .addColumn('createdAt', 'text', required)
    .execute();
  await db.schema
    .createIndex('listingEventsByListing')
    .on('listingEvents')
    .column('listingId')
    .execute();
};
