import { createHash } from 'node:crypto';
import { sql, type Kysely } from 'kysely';
import { required, type Migration } from '../migration';

async function moveRequestKeys(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ id: number; owner: number; key: string; url: string }>`
    select id, "agentId" as owner, "requestKey" as key, '/api/property' as url from listings
    where "requestKey" is not null and "importId" is null
    union all
    select id, "developerId", "requestKey", '/api/project' from projects
    where "requestKey" is not null`.execute(db);
  const now = new Date().toISOString();
  for (const { id, owner, key, url } of rows) {
    const hash = createHash('sha256').update(`${owner} ${url} ${key}`).digest('hex');
    await sql`insert into "requestKeys" (id, result, "createdAt")
      values (${hash}, ${String(id)}, ${now})`.execute(db);
  }
}

/** One table for every create's key, no default as a unit's fact, and a search name for a project's edit. */
export const saidOnce: Migration = async (db, isPostgres) => {
  await db.schema
    .createTable('requestKeys')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('fingerprint', 'text')
    .addColumn('result', 'text', required)
    .addColumn('createdAt', 'text', required)
    .execute();
  await db.schema.createIndex('requestKeysByAge').on('requestKeys').column('createdAt').execute();
  await moveRequestKeys(db);

  // A unit cannot set these, so where its project has none, the unit holds a default that nobody said.
  for (const name of ['areaId', 'furnishingStatusId', 'constructionStatusId']) {
    const column = sql.id(name);
    await sql`update listings set ${column} = null
      where "projectId" in (select id from projects where projects.${column} is null)`.execute(db);
  }

  await db.schema.alterTable('projects').addColumn('revisionSearchName', 'text').execute();
  const revision = isPostgres ? sql`cast(revision as json)` : sql`revision`;
  await sql`update projects set "revisionSearchName" = ${revision} ->> 'searchName'`.execute(db);
};
