import { randomUUID } from 'node:crypto';
import pg from 'pg';

export async function runSql(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** An empty database on the PostgreSQL server of TEST_DATABASE_URL. */
export async function createDatabase() {
  const server = process.env.TEST_DATABASE_URL;
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await runSql(server, `create database ${name}`);
  return {
    url: Object.assign(new URL(server), { pathname: name }).href,
    drop: () => runSql(server, `drop database ${name} with (force)`),
  };
}
