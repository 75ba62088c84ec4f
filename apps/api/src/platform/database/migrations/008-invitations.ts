import { sql } from 'kysely';
import { numberedTable, required, requiredReference, type Migration } from '../migration';

export const invitations: Migration = async (db, isPostgres) => {
  await numberedTable(db, 'invitations', isPostgres)
    .addColumn('agencyId', 'integer', requiredReference('accounts.id'))
    .addColumn('agentId', 'integer', requiredReference('accounts.id'))
    .addColumn('status', 'text', required)
    .addColumn('requestDate', 'text', required)
    .addColumn('joinDate', 'text')
    .addColumn('leftDate', 'text')
    .execute();
  await db.schema.createIndex('invitationsByAgent').on('invitations').column('agentId').execute();
  await db.schema
    .createIndex('onePendingInvitation')
    .on('invitations')
    .columns(['agencyId', 'agentId'])
    .unique()
    .where(sql.ref('status'), '=', 'PENDING')
    .execute();
};
