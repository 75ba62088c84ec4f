import { numberedTable, required, type Migration } from '../migration';

/** The communities and spellings that a site's admins add. */
export const places: Migration = async (db, isPostgres) => {
  await numberedTable(db, 'addedAreas', isPostgres)
    .addColumn('name', 'text', required)
    .addColumn('emirate', 'text', required)
    .addColumn('latitude', 'double precision', required)
    .addColumn('longitude', 'double precision', required)
    .addUniqueConstraint('addedAreasByName', ['name'])
    .execute();
  await numberedTable(db, 'areaSpellings', isPostgres)
    .addColumn('areaId', 'integer', required)
    .addColumn('text', 'text', required)
    .execute();
};
