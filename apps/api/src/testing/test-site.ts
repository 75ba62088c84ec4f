import { hashSync } from '@node-rs/argon2';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ROLE } from '@agent-panel/domain/core';
import pg from 'pg';
import { changeSettingsOf } from '../modules/firms';
import { createApp } from '../app';
import { sqliteFile } from '../platform/database/sqlite-file';
import { readSettings } from '../platform/settings/settings';
import { openDatabase } from '../platform/storage/open-database';

export const PASSWORD = 'a-test-password';

const ENCRYPTION_KEY = 'a-test-key-of-thirty-two-characters';

export const ACCOUNTS = {
  admin: ROLE.admin,
  agent: ROLE.agent,
  agent2: ROLE.agent,
  developer: ROLE.developer,
  developer2: ROLE.developer,
  agency: ROLE.agency,
  agency2: ROLE.agency,
};

/** Loopback, at a port to which `fetch` never connects. */
const NO_PORTALS = Object.fromEntries(
  ['PROPERTY_FINDER', 'BAYUT', 'DUBIZZLE', 'META'].map((name) => [
    `${name}_API_URL`,
    'http://127.0.0.1:1',
  ]),
);

async function onPostgres(statement) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** As quick to check as argon2 allows. */
const PASSWORD_HASH = hashSync(PASSWORD, { memoryCost: 8, timeCost: 1 });

let migratedFile;

/** The migrations run once for all the sites of a run. */
async function migratedSqlite() {
  const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'agent-panel-test-'));
  await (await openDatabase(readSettings({ DATA_DIR, ENCRYPTION_KEY }))).destroy();
  const bytes = readFileSync(sqliteFile(DATA_DIR));
  rmSync(DATA_DIR, { recursive: true });
  return bytes;
}

/** SQLite in the site's folder, or with TEST_DATABASE_URL a PostgreSQL database of its own. */
async function createDatabase() {
  if (!process.env.TEST_DATABASE_URL) return { drop: () => undefined };
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onPostgres(`create database ${name}`);
  const url = Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: name }).href;
  return { url, drop: () => onPostgres(`drop database ${name} with (force)`) };
}

/** Files stay in the site's folder, or with the TEST_S3_ variables go under a prefix of their own. */
function bucketVariables(prefix) {
  const given = Object.entries(process.env).filter(([name]) => name.startsWith('TEST_S3_'));
  return {
    S3_PREFIX: `${prefix}/`,
    ...Object.fromEntries(given.map(([name, value]) => [name.replace('TEST_', ''), value])),
  };
}

/**
 * The real app on a real, empty database, with each of ACCOUNTS signed in, for the tests of one
 * file or `describe`. `site.call('agent', 'GET /api/profile')` gives `{ status, body, headers, bytes }`.
 * `beforeFirstStart` gets the database's settings while it has no tables yet.
 */
export function setUpSite(variables = {}, beforeFirstStart?) {
  const site = { ids: {}, tokens: {} };
  let folder;
  let database;

  async function start() {
    site.settings = readSettings({
      DATA_DIR: folder,
      DATABASE_URL: database.url,
      LOG_LEVEL: 'error',
      ENCRYPTION_KEY,
      ...NO_PORTALS,
      UN_LIST_URL: 'http://127.0.0.1:1',
      ...bucketVariables(path.basename(folder)),
      ...variables,
    });
    site.shellFolder = path.join(folder, 'shell');
    site.app = await createApp(site.settings, { shellFolder: site.shellFolder });
    site.db = site.app.db;
  }

  /** Also waits for the writes that may outlast their request, such as a listing's views. */
  site.restart = async () => {
    await site.app.close();
    await start();
  };

  site.call = async (account, route, payload, options = {}) => {
    const [, method, url] = /^(\w+) (.*)$/s.exec(route);
    const headers = {
      ...(account && { authorization: `Bearer ${site.tokens[account]}` }),
      ...options.headers,
    };
    const answer = await site.app.inject({ method, url, payload, ...options, headers });
    const isJson = answer.headers['content-type']?.includes('json');
    return {
      status: answer.statusCode,
      body: isJson ? answer.json() : answer.body,
      headers: answer.headers,
      bytes: answer.rawPayload,
      cookies: answer.cookies,
    };
  };

  /** Makes an account that `site.call` can then name. */
  site.addAccount = async (name, roleId) => {
    const email = `${name}@example.com`;
    const account = { email, name: `Test ${name}`, roleId, passwordHash: PASSWORD_HASH };
    const { id } = await site.db
      .insertInto('accounts')
      .values({ ...account, createdAt: new Date().toISOString() })
      .returning('id')
      .executeTakeFirstOrThrow();
    site.ids[name] = id;
    // Most tests' listings have no permit.
    if (roleId === ROLE.agency)
      await changeSettingsOf(site.db, site.ids[name], { requiresPermit: false });
    site.tokens[name] = (
      await site.call(null, 'POST /api/auth/signin', { email, password: PASSWORD })
    ).body.token;
    return site.ids[name];
  };

  beforeAll(async () => {
    folder = mkdtempSync(path.join(tmpdir(), 'agent-panel-test-'));
    mkdirSync(path.join(folder, 'shell/static'), { recursive: true });
    writeFileSync(
      path.join(folder, 'shell/index.html'),
      '<html><head><title>Agent Panel</title></head><body></body></html>',
    );
    database = await createDatabase();
    if (beforeFirstStart) await beforeFirstStart({ DATA_DIR: folder, DATABASE_URL: database.url });
    else if (!database.url)
      writeFileSync(sqliteFile(folder), await (migratedFile ??= migratedSqlite()));
    await start();
    for (const [name, roleId] of Object.entries(ACCOUNTS)) await site.addAccount(name, roleId);
  });

  afterAll(async () => {
    await site.app.close();
    await database.drop();
    rmSync(folder, { recursive: true });
  });

  return site;
}
export const EVERY_ROLE = ['agent', 'admin', 'developer', 'agency'];
