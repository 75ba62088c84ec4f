import { required, type Migration } from '../migration';

export const reviewDesk: Migration = async (db) => {
  for (const name of ['firstName', 'lastName', 'country'])
    await db.schema.alterTable('profiles').addColumn(name, 'text').execute();

  const projects = db.schema.alterTable('projects');
  await projects.addColumn('media', 'text', (column) => required(column).defaultTo('[]')).execute();
  await projects.addColumn('revisionStatusId', 'integer').execute();
  for (const name of ['revision', 'rejectionReason', 'requestKey'])
    await projects.addColumn(name, 'text').execute();
  await db.schema
    .createIndex('projectsByRequestKey')
    .on('projects')
    .columns(['developerId', 'requestKey'])
    .unique()
    .execute();
};
