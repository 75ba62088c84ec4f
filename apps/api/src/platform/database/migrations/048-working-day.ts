import { sql, type ColumnDefinitionBuilder } from 'kysely';
import { numberedTable, required, requiredReference, type Migration } from '../migration';

const off = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().defaultTo(0);

export const workingDay: Migration = async (db, isPostgres) => {
  const add = (table: string) => db.schema.alterTable(table);
  for (const column of ['workingHours', 'retryDays', 'reservedLeads'])
    await add('firms').addColumn(column, 'text').execute();
  await add('firms').addColumn('keepsRepeats', 'integer', off).execute();
  await sql`update memberships set "isOnDuty" = 0 where role <> 'agent'`.execute(db);

  await add('people').addColumn('doNotContact', 'integer', off).execute();

  for (const column of ['heat', 'lastOutcome', 'pendingContact'])
    await add('inquiries').addColumn(column, 'text').execute();
  await add('inquiries').addColumn('isUnreached', 'integer', off).execute();
  await sql`update inquiries set "isUnreached" = 1 where status = 'NEW' and "importId" is null`.execute(
    db,
  );

  await add('inquiryEvents').addColumn('outcome', 'text').execute();
  for (const column of ['fromId', 'toId'])
    await add('inquiryEvents')
      .addColumn(column, 'integer', (id) => id.references('accounts.id'))
      .execute();

  await numberedTable(db, 'personNotes', isPostgres)
    .addColumn('personId', 'integer', (column) =>
      column.notNull().references('people.id').onDelete('cascade'),
    )
    .addColumn('authorId', 'integer', requiredReference('accounts.id'))
    .addColumn('sender', 'text')
    .addColumn('text', 'text', required)
    .addColumn('at', 'text', required)
    .addColumn('digest', 'text')
    .execute();
  await db.schema
    .createTable('messageTemplates')
    .addColumn('ownerId', 'integer', (column) => column.primaryKey().references('accounts.id'))
    .addColumn('templates', 'text', required)
    .execute();

  const index = (name: string, table: string) => db.schema.createIndex(name).on(table);
  await index('inquiriesUnreached', 'inquiries')
    .columns(['agentId', 'isUnreached', 'createdAt'])
    .execute();
  await index('inquiryEventsByLoser', 'inquiryEvents')
    .columns(['fromId', 'kind', 'createdAt'])
    .execute();
  await index('personNotesByTime', 'personNotes').columns(['personId', 'at']).execute();
  await index('personNotesOnce', 'personNotes').columns(['personId', 'digest']).unique().execute();
  await index('shortlistItemsByRequest', 'shortlistItems').column('viewingAskedAt').execute();
};
