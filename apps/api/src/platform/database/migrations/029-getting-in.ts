import { numberedTable, required, requiredReference, type Migration } from '../migration';

export const gettingIn: Migration = async (db, isPostgres) => {
  await numberedTable(db, 'invitationLinks', isPostgres)
    .addColumn('agencyId', 'integer', requiredReference('accounts.id'))
    .addColumn('senderId', 'integer', requiredReference('accounts.id'))
    .addColumn('email', 'text', required)
    .addColumn('role', 'text', required)
    .addColumn('digest', 'text', (column) => column.unique())
    .addColumn('isDeclined', 'integer', required)
    .addColumn('sentAt', 'text', required)
    .addUniqueConstraint('invitationLinksByEmail', ['agencyId', 'email'])
    .execute();

  const ofAccount = (name: string) =>
    db.schema
      .createTable(name)
      .addColumn('accountId', 'integer', (column) => column.primaryKey().references('accounts.id'));
  await ofAccount('resetLinks')
    .addColumn('digest', 'text', (column) => column.notNull().unique())
    .addColumn('passwordHash', 'text', required)
    .addColumn('expiresAt', 'text', required)
    .execute();
  await ofAccount('secondFactors')
    .addColumn('secret', 'text', required)
    .addColumn('isOn', 'integer', required)
    .addColumn('lastStep', 'integer', required)
    .addColumn('recoveryDigests', 'text', required)
    .execute();

  await db.schema
    .alterTable('firms')
    .addColumn('requiresSecondFactor', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  for (const column of ['device', 'createdAt'])
    await db.schema.alterTable('sessions').addColumn(column, 'text').execute();

  await db.schema
    .createTable('brand')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('name', 'text')
    .addColumn('logoUrl', 'text')
    .addColumn('accent', 'text')
    .addColumn('privacyNotice', 'text')
    .addColumn('hasWatermark', 'integer', required)
    .execute();
};
