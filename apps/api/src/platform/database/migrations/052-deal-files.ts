import { sql, type ColumnDefinitionBuilder } from 'kysely';
import { numberedTable, required, requiredReference, type Migration } from '../migration';

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const goesWith =
  (target: string): Column =>
  (column) =>
    column.references(target).onDelete('cascade');
const keyedBy =
  (target: string): Column =>
  (column) =>
    goesWith(target)(column.primaryKey());
const partOfDeal: Column = (column) => goesWith('deals.id')(column.notNull());
const off: Column = (column) => column.notNull().defaultTo(0);

export const dealFiles: Migration = async (db, isPostgres) => {
  const documents = db.schema.alterTable('documents');
  await documents.addColumn('personId', 'integer', goesWith('people.id')).execute();
  await documents.addColumn('dealId', 'integer', goesWith('deals.id')).execute();
  await documents.addColumn('itemKey', 'text').execute();
  await documents.addColumn('isSealed', 'integer', off).execute();
  await documents.addColumn('isKept', 'integer', off).execute();
  const now = new Date().toISOString();
  await sql`insert into jobs (kind, payload, attempts, "dueAt", "createdAt")
    select 'seal-documents', 'null', 0, ${now}, ${now} where exists (select 1 from documents)`.execute(
    db,
  );

  await db.schema
    .createTable('complianceRules')
    .addColumn('bookId', 'integer', keyedBy('accounts.id'))
    .addColumn('requiresSignOff', 'integer', off)
    .addColumn('fetchesUnList', 'integer', off)
    .addColumn('fetchFailure', 'text')
    .addColumn('checklists', 'text')
    .addColumn('terms', 'text')
    .execute();
  await db.schema
    .createTable('sanctionLists')
    .addColumn('bookId', 'integer', requiredReference('accounts.id'))
    .addColumn('source', 'text', required)
    .addColumn('issuedOn', 'text', required)
    .addColumn('count', 'integer', required)
    .addColumn('digest', 'text', required)
    .addColumn('entries', 'text', required)
    .addPrimaryKeyConstraint('sanctionListsKey', ['bookId', 'source'])
    .execute();
  await db.schema
    .createTable('identities')
    .addColumn('personId', 'integer', keyedBy('people.id'))
    .addColumn('version', 'integer', required)
    .addColumn('sealed', 'text', required)
    .addColumn('risk', 'text')
    .addColumn('rated', 'text')
    .addColumn('checked', 'text')
    .addColumn('sentAt', 'text')
    .addColumn('taskId', 'integer')
    .execute();
  await db.schema
    .createTable('brokerCards')
    .addColumn('accountId', 'integer', keyedBy('accounts.id'))
    .addColumn('expiresOn', 'text')
    .addColumn('taskId', 'integer')
    .execute();
  await db.schema
    .createTable('dealFiles')
    .addColumn('dealId', 'integer', keyedBy('deals.id'))
    .addColumn('payments', 'text')
    .addColumn('needsReport', 'integer', off)
    .addColumn('reportReference', 'text')
    .addColumn('isAsked', 'integer', off)
    .addColumn('signed', 'text')
    .addColumn('signedDigest', 'text')
    .addColumn('screenedAtWin', 'text')
    .addColumn('taskId', 'integer')
    .addColumn('letGoAt', 'text')
    .execute();
  await db.schema
    .createTable('fileItems')
    .addColumn('dealId', 'integer', partOfDeal)
    .addColumn('key', 'text', required)
    .addColumn('label', 'text', required)
    .addColumn('about', 'text', required)
    .addColumn('number', 'text')
    .addColumn('expiresOn', 'text')
    .addColumn('checked', 'text')
    .addColumn('taskId', 'integer')
    .addPrimaryKeyConstraint('fileItemsKey', ['dealId', 'key'])
    .execute();
  await numberedTable(db, 'screeningHits', isPostgres)
    .addColumn('dealId', 'integer', partOfDeal)
    .addColumn('personId', 'integer', (column) =>
      column.references('people.id').onDelete('set null'),
    )
    .addColumn('key', 'text', required)
    .addColumn('partyName', 'text', required)
    .addColumn('match', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('decisions', 'text', required)
    .addColumn('createdAt', 'text', required)
    .addUniqueConstraint('screeningHitsOnce', ['dealId', 'key'])
    .execute();

  for (const [table, column] of [
    ['documents', 'personId'],
    ['documents', 'dealId'],
    ['screeningHits', 'personId'],
  ] as const)
    await db.schema.createIndex(`${table}_${column}`).on(table).column(column).execute();
};
