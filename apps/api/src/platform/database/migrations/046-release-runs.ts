import { required, type Migration } from '../migration';

export const releaseRuns: Migration = async (db) => {
  await db.schema
    .createTable('releaseRuns')
    .addColumn('name', 'text', required)
    .addColumn('hash', 'text', required)
    .addPrimaryKeyConstraint('releaseRunsKey', ['name', 'hash'])
    .execute();

  await db.schema
    .createTable('releaseFaults')
    .addColumn('name', 'text', required)
    .addColumn('hash', 'text', required)
    .addColumn('stage', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('component', 'text', required)
    .addColumn('count', 'integer', required)
    .addPrimaryKeyConstraint('releaseFaultsKey', ['name', 'hash', 'stage', 'place', 'component'])
    .execute();
};
