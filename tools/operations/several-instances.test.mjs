import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import pg from 'pg';
import { startServer } from '../e2e/test-server.mjs';
import { cuttableLink } from './cuttable-link.mjs';
import {
  addAgent,
  AGENT,
  client,
  command,
  listing,
  photoForm,
  scratchFolder,
  searchAll,
  signIn,
} from './site-client.mjs';

const { TEST_DATABASE_URL, TEST_S3_ENDPOINT } = process.env;
const options = {
  skip: !(TEST_DATABASE_URL && TEST_S3_ENDPOINT) && 'needs the services of .ci/services.sh',
};

async function query(url, statement) {
  const connection = new pg.Client(url);
  await connection.connect();
  return (await connection.query(statement).finally(() => connection.end())).rows;
}

/** The settings of a new site in PostgreSQL and the bucket. */
async function sharedSite() {
  const name = `site_${randomUUID().replaceAll('-', '')}`;
  await query(TEST_DATABASE_URL, `create database ${name}`);
  const bucket = Object.entries(process.env).filter(([variable]) =>
    variable.startsWith('TEST_S3_'),
  );
  return {
    ...Object.fromEntries(
      bucket.map(([variable, value]) => [variable.replace('TEST_', ''), value]),
    ),
    S3_PREFIX: `${name}/`,
    DATABASE_URL: Object.assign(new URL(TEST_DATABASE_URL), { pathname: name }).href,
  };
}

async function instance(t, variables, demo = false) {
  const dataDir = scratchFolder(t);
  const server = await startServer({ dataDir, demo, variables });
  t.after(server.stop);
  return { ...server, dataDir };
}

test(
  'two instances start at once on an empty database, and serve one journey between them',
  options,
  async (t) => {
    const site = await sharedSite();
    const [first, second] = await Promise.all([instance(t, site, true), instance(t, site, true)]);

    const signedIn = await client(first.url)('POST /api/auth/signin', AGENT);
    const cookie = signedIn.headers.get('set-cookie').split(';')[0];
    const { token } = (await client(second.url)('POST /api/auth/refresh', undefined, { cookie }))
      .body;
    const [one, two] = [client(first.url, token), client(second.url, token)];
    const before = (await two('GET /api/property/counts')).body;

    const { body: photo } = await one('POST /api/upload/main', await photoForm());
    const { body: added } = await two(
      'POST /api/property',
      listing('Across two', { mainImageURL: photo.url }),
    );
    const admin = client(
      first.url,
      await signIn(second.url, { ...AGENT, email: 'admin@example.com' }),
    );
    await admin(`PUT /api/property/status/${added.id}`, { id: 1 });
    assert.equal(
      (await client(second.url)(`GET /api/property/${added.id}`)).body.name,
      'Across two',
    );
    assert.equal((await two(`GET ${photo.url}?size=thumbnail`)).status, 200);
    assert.deepEqual((await one('GET /api/property/counts')).body, {
      ...before,
      approved: before.approved + 1,
    });

    const { releases } = (await one('GET /api/site')).body;
    assert.match((await two(`GET ${releases[0].entry}`)).headers.get('content-type'), /javascript/);

    const guesses = [];
    for (let count = 0; count < 11; count += 1)
      guesses.push(
        (await [one, two][count % 2]('POST /api/auth/signin', { ...AGENT, password: 'guess' }))
          .status,
      );
    assert.deepEqual(guesses, [...Array(10).fill(401), 429]);

    await one('POST /api/auth/signout', undefined, { cookie });
    assert.equal((await two('GET /api/profile')).status, 401);
    assert.deepEqual([...readdirSync(first.dataDir), ...readdirSync(second.dataDir)], []);
  },
);

test('one command copies a SQLite site to PostgreSQL and the bucket', options, async (t) => {
  const original = await instance(t, {}, true);
  const token = await signIn(original.url);
  const site = await sharedSite();
  const { code, stderr } = await command(['restore', original.dataDir], site);
  assert.equal(code, 0, stderr);

  const copy = client((await instance(t, site)).url, token);
  const listings = await searchAll(client(original.url, token), '');
  assert.deepEqual(await searchAll(copy, ''), listings);
  assert.equal((await copy(`GET ${listings[0].mainImageURL}`)).status, 200);
  assert.equal((await copy('POST /api/property', listing('After the move'))).status, 201);
});

test(
  'a lost database or bucket gives a clear 503, stores nothing, and recovers by itself',
  options,
  async (t) => {
    const site = await sharedSite();
    await addAgent(site);
    const [database, bucket] = [
      await cuttableLink(t, site.DATABASE_URL),
      await cuttableLink(t, site.S3_ENDPOINT),
    ];
    const { url } = await instance(t, {
      ...site,
      DATABASE_URL: database.url,
      S3_ENDPOINT: bucket.url,
      LOG_LEVEL: 'silent',
    });
    const call = client(url, await signIn(url));
    const outcome = ({ status, body }) => [status, body.message];

    database.cut();
    assert.deepEqual(outcome(await call('POST /api/property', listing('Lost'))), [
      503,
      'The database is not reachable. Please try again.',
    ]);
    assert.equal((await call('GET /api/health')).status, 503);
    database.mend();
    assert.equal((await call('POST /api/property', listing('Kept'))).status, 201);

    // Sign-ins hold transactions open, so some connections are cut in the middle of one.
    const signIns = Array.from({ length: 9 }, () => client(url)('POST /api/auth/signin', AGENT));
    await Promise.race(signIns);
    database.cut();
    for (const { status } of await Promise.all(signIns))
      assert.ok([200, 503].includes(status), `answered ${status}`);
    database.mend();

    bucket.cut();
    assert.deepEqual(outcome(await call('POST /api/upload/main', await photoForm())), [
      503,
      'The file store is not available. Please try again.',
    ]);
    bucket.mend();
    assert.equal((await call('POST /api/upload/main', await photoForm())).status, 200);

    assert.deepEqual(
      await query(
        site.DATABASE_URL,
        'select name from listings union all select name from uploads',
      ),
      [{ name: 'Kept' }, { name: 'photo.jpg' }],
    );
  },
);

test(
  'a save that waits too long for a lock gets a 503, and changes nothing',
  options,
  async (t) => {
    const site = await sharedSite();
    await addAgent(site);
    const { url } = await instance(t, { ...site, LOG_LEVEL: 'silent' });
    const call = client(url, await signIn(url));
    const { id } = (await call('POST /api/property', listing('Held'))).body;

    const holder = new pg.Client(site.DATABASE_URL);
    await holder.connect();
    await holder.query('begin; select id from listings for update');
    const { status, body } = await call(`DELETE /api/property/${id}`).finally(() => holder.end());

    assert.deepEqual([status, body.code], [503, 'busy']);
    assert.equal((await call(`DELETE /api/property/${id}`)).status, 204);
  },
);
