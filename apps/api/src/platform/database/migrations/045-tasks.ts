import { sql, type ColumnDefinitionBuilder } from 'kysely';
import { numberedTable, required, requiredReference, type Migration } from '../migration';

const goesWith =
  (target: string) =>
  (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
    column.references(target).onDelete('cascade');

export const tasks: Migration = async (db, isPostgres) => {
  await numberedTable(db, 'tasks', isPostgres)
    .addColumn('kind', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('dueAt', 'text', required)
    .addColumn('remindAt', 'text')
    .addColumn('doneAt', 'text')
    .addColumn('assigneeId', 'integer', requiredReference('accounts.id'))
    .addColumn('creatorId', 'integer', (column) => column.references('accounts.id'))
    .addColumn('firmId', 'integer', (column) => column.references('accounts.id'))
    .addColumn('personId', 'integer', goesWith('people.id'))
    .addColumn('inquiryId', 'integer', goesWith('inquiries.id'))
    .addColumn('listingId', 'integer', goesWith('listings.id'))
    .addColumn('dealId', 'integer', goesWith('deals.id'))
    .addColumn('key', 'text')
    .addColumn('createdAt', 'text', required)
    .execute();

  const now = new Date().toISOString();
  await sql`
    insert into tasks (kind, title, "dueAt", "remindAt", "assigneeId", "firmId", "inquiryId", "createdAt")
    select 'follow-up', 'Follow up', "followUpAt", case when "followUpAt" > ${now} then "followUpAt" end,
      "agentId", "firmId", id, cast(${now} as text)
    from inquiries where "followUpAt" is not null order by id`.execute(db);

  const index = (name: string) => db.schema.createIndex(name).on('tasks');
  await index('tasksByAssignee').columns(['assigneeId', 'doneAt', 'dueAt']).execute();
  await index('tasksByCreator').columns(['creatorId', 'doneAt', 'dueAt']).execute();
  await index('tasksByFirm').columns(['firmId', 'doneAt', 'dueAt']).execute();
  await index('tasksByReminder').column('remindAt').execute();
  await index('tasksByPerson').column('personId').execute();
  await index('tasksByInquiry').column('inquiryId').execute();
  await index('tasksByListing').column('listingId').execute();
  await index('tasksByDeal').column('dealId').execute();
};
