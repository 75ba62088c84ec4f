import { sql } from 'kysely';
import { required, requiredReference, type Migration } from '../migration';

export const memberships: Migration = async (db) => {
  await db.schema
    .createTable('memberships')
    .addColumn('accountId', 'integer', (column) => column.primaryKey().references('accounts.id'))
    .addColumn('firmId', 'integer', requiredReference('accounts.id'))
    .addColumn('role', 'text', required)
    .addColumn('joinedAt', 'text')
    .addColumn('isOnDuty', 'integer', required)
    .addColumn('lastTurn', 'integer', required)
    .execute();
  await sql`
    insert into memberships
    select accounts.id, accounts."agencyId", coalesce(role, 'agent'),
      (select max("joinDate") from invitations
        where invitations."agentId" = accounts.id and invitations."agencyId" = accounts."agencyId"),
      coalesce("isOnDuty", 1), coalesce("lastTurn", 0)
    from accounts left join members on members."agentId" = accounts.id
    where accounts."agencyId" is not null`.execute(db);
  await db.schema.createIndex('membershipsByFirm').on('memberships').column('firmId').execute();

  await db.schema.dropTable('members').execute();
  await db.schema.alterTable('accounts').dropColumn('agencyId').execute();
  await db.schema.alterTable('firms').renameColumn('agencyId', 'id').execute();
};
