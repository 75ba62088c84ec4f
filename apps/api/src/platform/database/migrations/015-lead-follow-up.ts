import { sql, type ColumnDefinitionBuilder } from 'kysely';
import { numberedTable, required, type Migration } from '../migration';

const ofInquiry = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('inquiries.id').onDelete('cascade');

export const leadFollowUp: Migration = async (db, isPostgres) => {
  const inquiries = db.schema.alterTable('inquiries');
  await inquiries
    .addColumn('source', 'text', (column) => column.notNull().defaultTo('website'))
    .execute();
  await inquiries.addColumn('followUpAt', 'text').execute();
  await inquiries.addColumn('firstResponseAt', 'text').execute();

  await numberedTable(db, 'inquiryEvents', isPostgres)
    .addColumn('inquiryId', 'integer', ofInquiry)
    .addColumn('kind', 'text', required)
    .addColumn('value', 'text')
    .addColumn('authorId', 'integer', (column) => column.references('accounts.id'))
    .addColumn('createdAt', 'text')
    .execute();
  // Nobody recorded who wrote these notes, or when.
  await sql`insert into "inquiryEvents" ("inquiryId", kind, value)
    select id, 'note', note from inquiries where note is not null order by id`.execute(db);

  await numberedTable(db, 'viewings', isPostgres)
    .addColumn('inquiryId', 'integer', ofInquiry)
    .addColumn('uid', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('startsAt', 'text', required)
    .addColumn('minutes', 'integer', required)
    .addColumn('place', 'text')
    .addColumn('cancelledAt', 'text')
    .addColumn('updatedAt', 'text', required)
    .execute();

  const index = (name: string, table: string) => db.schema.createIndex(name).on(table);
  await index('inquiryEventsByInquiry', 'inquiryEvents').column('inquiryId').execute();
  await index('viewingsByInquiry', 'viewings').column('inquiryId').execute();
  await index('viewingsByStart', 'viewings').column('startsAt').execute();
  await index('inquiriesByFollowUp', 'inquiries').columns(['agentId', 'followUpAt']).execute();
  await index('inquiriesByPhone', 'inquiries').column('phone').execute();
  await index('inquiriesByEmail', 'inquiries')
    .expression(sql`lower(email)`)
    .execute();
};
