import { required, type Migration, type Table } from '../migration';

// prettier-ignore
const TEXT_COLUMNS = [
  'description', 'businessEmail', 'mobile', 'contactNumber1', 'contactNumber2', 'whatsappNumber',
  'address', 'city', 'zipCode', 'ded', 'brn', 'orn', 'webUrl', 'facebookUrl', 'youtubeUrl',
  'instagramUrl', 'linkedinUrl', 'xurl', 'coverImageURL', 'areaIds', 'languageIds', 'languagePreference',
];

// prettier-ignore
const INTEGER_COLUMNS = [
  'industryStartYear', 'nationalityId', 'propertyUpdates', 'pushNotifications', 'emailAlerts', 'dnd',
];

export const profiles: Migration = async (db) => {
  let table: Table = db.schema
    .createTable('profiles')
    .addColumn('accountId', 'integer', (column) => column.primaryKey().references('accounts.id'));
  for (const name of TEXT_COLUMNS) table = table.addColumn(name, 'text');
  for (const name of INTEGER_COLUMNS) table = table.addColumn(name, 'integer');
  await table.execute();

  const accounts = db.schema.alterTable('accounts');
  await accounts
    .addColumn('isActive', 'integer', (column) => required(column).defaultTo(1))
    .execute();
  await accounts
    .addColumn('loginAttempts', 'integer', (column) => required(column).defaultTo(0))
    .execute();
};
