import type { Migration } from '../migration';

export const projectPages: Migration = async (db) => {
  const projects = db.schema.alterTable('projects');
  await projects.addColumn('withdrawnBy', 'text').execute();
  await projects.addColumn('permitNumber', 'text').execute();
  await projects
    .addColumn('isShown', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
};
