import { required, type Migration } from '../migration';

export const endingsAndCorrections: Migration = async (db) => {
  await db.schema
    .createTable('endedSessions')
    .addColumn('refreshHash', 'text', (column) => column.primaryKey())
    .addColumn('cause', 'text', required)
    .addColumn('expiresAt', 'text', required)
    .execute();
  await db.schema.alterTable('inquiryEvents').addColumn('replaced', 'text').execute();
};
