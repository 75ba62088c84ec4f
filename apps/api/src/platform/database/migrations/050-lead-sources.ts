import { sql } from 'kysely';
import { required, requiredReference, type Migration } from '../migration';

export const leadSources: Migration = async (db) => {
  await db.schema.alterTable('inquiries').addColumn('campaign', 'text').execute();
  // A developer's leads were told by their source too, which a campaign can now change.
  await sql`update inquiries set "developerId" = null
    where "developerId" is not null and source <> 'website'`.execute(db);

  await db.schema
    .createTable('leadSources')
    .addColumn('ownerId', 'integer', requiredReference('accounts.id'))
    .addColumn('key', 'text', required)
    .addColumn('name', 'text', required)
    .addPrimaryKeyConstraint('leadSourcesKey', ['ownerId', 'key'])
    .execute();

  await db.schema
    .createTable('advertSpend')
    .addColumn('firmId', 'integer', requiredReference('accounts.id'))
    .addColumn('month', 'text', required)
    .addColumn('source', 'text', required)
    .addColumn('campaign', 'text', required)
    .addColumn('fils', 'bigint', required)
    .addPrimaryKeyConstraint('advertSpendKey', ['firmId', 'month', 'source', 'campaign'])
    .execute();
  await db.schema
    .createTable('monthlyTargets')
    .addColumn('firmId', 'integer', requiredReference('accounts.id'))
    .addColumn('memberId', 'integer', requiredReference('accounts.id'))
    .addColumn('month', 'text', required)
    .addColumn('fils', 'bigint', required)
    .addPrimaryKeyConstraint('monthlyTargetsKey', ['firmId', 'memberId', 'month'])
    .execute();
  await db.schema
    .createIndex('inquiryEventsByKind')
    .on('inquiryEvents')
    .columns(['kind', 'createdAt'])
    .execute();

  await db.schema
    .alterTable('firms')
    .addColumn('keepsExports', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
};
