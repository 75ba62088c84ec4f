import { required, requiredReference, type Migration } from '../migration';

export const drafts: Migration = async (db) => {
  await db.schema
    .createTable('drafts')
    .addColumn('agentId', 'integer', requiredReference('accounts.id'))
    .addColumn('id', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('updatedAt', 'text', required)
    .addColumn('searchText', 'text', required)
    .addColumn('content', 'text', required)
    .addPrimaryKeyConstraint('draftsByAgent', ['agentId', 'id'])
    .execute();
};
