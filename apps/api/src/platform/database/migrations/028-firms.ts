import { sql } from 'kysely';
import { numberedTable, required, requiredReference, type Migration } from '../migration';

export const firms: Migration = async (db, isPostgres) => {
  await db.schema
    .createTable('firms')
    .addColumn('agencyId', 'integer', (column) => column.primaryKey().references('accounts.id'))
    .addColumn('ownsStock', 'integer', required)
    .addColumn('approvesOwn', 'integer', required)
    .addColumn('answerMinutes', 'integer')
    .addColumn('onUnanswered', 'text', required)
    .execute();
  // The agencies that exist keep their rule, under which listings and leads follow the agent.
  await sql`insert into firms select id, 0, 0, null, 'alert' from accounts where "roleId" = 4`.execute(
    db,
  );

  await db.schema
    .createTable('members')
    .addColumn('agentId', 'integer', (column) => column.primaryKey().references('accounts.id'))
    .addColumn('role', 'text', required)
    .addColumn('isOnDuty', 'integer', required)
    .addColumn('lastTurn', 'integer', required)
    .execute();
  await sql`insert into members select id, 'agent', 1, 0 from accounts where "agencyId" is not null`.execute(
    db,
  );

  await numberedTable(db, 'firmEvents', isPostgres)
    .addColumn('agencyId', 'integer', requiredReference('accounts.id'))
    .addColumn('kind', 'text', required)
    .addColumn('actorId', 'integer')
    .addColumn('memberId', 'integer')
    .addColumn('detail', 'text', required)
    .addColumn('createdAt', 'text', required)
    .execute();
  await db.schema
    .createIndex('firmEventsByAgency')
    .on('firmEvents')
    .columns(['agencyId', 'id'])
    .execute();

  for (const table of ['listings', 'inquiries'])
    await db.schema.alterTable(table).addColumn('firmId', 'integer').execute();
  await db.schema
    .createIndex('listingsByFirm')
    .on('listings')
    .columns(['firmId', 'agentId'])
    .where('firmId', 'is not', null)
    .execute();

  // The public form requires all three, so an agent added this one by hand.
  await sql`update inquiries set "developerId" = null where '' in (email, phone, message)`.execute(
    db,
  );

  await db.schema.alterTable('inquiries').addColumn('agencyLeftAt', 'text').execute();
  await sql`
    update inquiries set "agencyLeftAt" = coalesce(
      (select max("leftDate") from invitations
        where invitations."agentId" = inquiries."agentId" and invitations."agencyId" = inquiries."agencyId"),
      "createdAt")
    where "agencyId" <> coalesce((select "agencyId" from accounts where accounts.id = inquiries."agentId"), 0)`.execute(
    db,
  );
};
