import { sql } from 'kysely';
import { required, type Migration } from '../migration';

export const rightByDefault: Migration = async (db) => {
  await db.schema
    .alterTable('drafts')
    .addColumn('firmId', 'integer', (column) => column.references('accounts.id'))
    .execute();
  // A draft has no date but that of its last save.
  await sql`
    update drafts set "firmId" = (
      select max("agencyId") from invitations
      where invitations."agentId" = drafts."agentId"
        and "leftDate" is null and "joinDate" <= drafts."updatedAt"
        and "agencyId" not in (select "agencyId" from firms where "ownsStock" = 0))`.execute(db);

  await db.schema
    .alterTable('invitationLinks')
    .addColumn('isUndelivered', 'integer', (column) => required(column).defaultTo(0))
    .execute();

  // Resolving a lead used to hide its follow-up. One that it had dealt with must not come back as due.
  await sql`
    update inquiries set "followUpAt" = null
    where status = 'RESOLVED' and "followUpAt" <= (
      select max("createdAt") from "inquiryEvents"
      where "inquiryId" = inquiries.id and kind = 'status')`.execute(db);
};
