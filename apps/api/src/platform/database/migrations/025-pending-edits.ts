import { sql, type Kysely } from 'kysely';
import { numberedTable, required, requiredReference, type Migration } from '../migration';

async function addRevisions(db: Kysely<unknown>): Promise<void> {
  const listings = db.schema.alterTable('listings');
  await listings.addColumn('revisionStatusId', 'integer').execute();
  for (const name of ['revision', 'revisionDeveloperStatus', 'revisionReason'])
    await listings.addColumn(name, 'text').execute();
  await sql`create index "listingsByRevision" on listings ("revisionStatusId", "revisionDeveloperStatus", id)
    where "revisionStatusId" is not null`.execute(db);
  await db.schema.alterTable('listingEvents').addColumn('proposed', 'text').execute();
}

async function addApprovalRuns(db: Kysely<unknown>, isPostgres: boolean): Promise<void> {
  await numberedTable(db, 'approvalRuns', isPostgres)
    .addColumn('reviewerId', 'integer', requiredReference('accounts.id'))
    .addColumn('createdAt', 'text', required)
    .addColumn('finishedAt', 'text')
    .execute();
  await db.schema
    .createTable('approvalRunItems')
    .addColumn('runId', 'integer', (column) =>
      requiredReference('approvalRuns.id')(column).onDelete('cascade'),
    )
    .addColumn('listingId', 'integer', required)
    .addColumn('agentId', 'integer', required)
    .addColumn('version', 'integer', required)
    .addColumn('name', 'text', required)
    .addColumn('reference', 'text', required)
    .addColumn('outcome', 'text', (column) => required(column).defaultTo('waiting'))
    .addColumn('reason', 'text')
    .addPrimaryKeyConstraint('approvalRunItemsByRun', ['runId', 'listingId'])
    .execute();
  await db.schema
    .createIndex('approvalRunItemsByOutcome')
    .on('approvalRunItems')
    .columns(['runId', 'outcome', 'listingId'])
    .execute();
}

/** An edit that waits beside a public listing, and approving many listings at once. */
export const pendingEdits: Migration = async (db, isPostgres) => {
  await addRevisions(db);
  await addApprovalRuns(db, isPostgres);
};
