import { addTeam, buildOf, deploy, formOf, hashOf, liveCode } from '../../testing/test-releases';
import { setUpSite } from '../../testing/test-site';
import { BUILD_LIMITS } from './builds';
import { createToken, revokeToken } from './release-tokens';

const METRICS_TOKEN = 'a-token-for-metrics';
const site = setUpSite({ METRICS_TOKEN });

const upload = (build, query = '', team = 'leads') =>
  site.call(team, `PUT /api/releases/build${query}`, formOf(build));
const listed = async () => (await site.call('leads', 'GET /api/releases')).body;
const trialsOf = async (account) => (await site.call(account, 'GET /api/releases/trials')).body;
const report = (digit, stage, more = {}) =>
  site.call(null, 'POST /api/releases/failures', {
    name: 'leads',
    hash: hashOf(digit),
    stage,
    ...more,
  });

beforeAll(async () => {
  await deploy(site, [buildOf('leads', '1'), buildOf('other', '1')]);
  await addTeam(site, 'leads');
});

it('records who released which commit, and shows a team its own remote alone', async () => {
  expect((await upload(buildOf('leads', '2'), '?by=Tester&commit=abc123')).status).toBe(200);
  expect(await liveCode(site, 'leads')).toBe('2');
  expect(await listed()).toMatchObject([
    { hash: hashOf('2'), state: 'live', publishedBy: 'Tester (token:1)', commit: 'abc123' },
    { hash: hashOf('1'), state: 'kept', source: 'bundled', publishedBy: null, commit: null },
  ]);
});

it('stores no token, opens no other route with one, and takes none that was revoked', async () => {
  const { id, token } = await createToken(site.db, 'leads');
  site.tokens.revoked = token;
  expect(
    JSON.stringify(await site.db.selectFrom('releaseTokens').selectAll().execute()),
  ).not.toContain(token.slice(5));
  expect((await site.call('revoked', 'GET /api/profile')).status).toBe(401);
  expect((await site.call('revoked', 'GET /api/releases')).status).toBe(200);
  await revokeToken(site.db, id);
  expect((await upload(buildOf('leads', 'f'), '', 'revoked')).body.message).toContain('revoked');
});

it('gives a trial to its accounts alone, and to everyone once it is promoted', async () => {
  expect((await upload(buildOf('leads', '3'), '?trial=nobody@example.com')).body.message).toBe(
    'No account signs in as nobody@example.com.',
  );
  await upload(buildOf('leads', '3'), '?trial=Agent@example.com; admin@example.com');
  expect(await trialsOf('agent')).toMatchObject([
    { hash: hashOf('3'), previous: { hash: hashOf('2') } },
  ]);
  expect([await trialsOf('agent2'), await liveCode(site, 'leads')]).toEqual([[], '2']);
  expect((await site.call(null, 'GET /api/site')).bytes.includes(hashOf('3'))).toBe(false);
  expect((await listed())[0].trialFor).toEqual(['admin@example.com', 'agent@example.com']);

  await site.call('admin', 'PUT /api/releases/leads/promote?by=Someone');
  expect([await trialsOf('agent'), await liveCode(site, 'leads')]).toEqual([[], '3']);
  expect((await listed())[0]).toMatchObject({ publishedBy: 'token:1', changedBy: 'Test admin' });
});

it('ends a trial when a later release goes to everyone', async () => {
  await upload(buildOf('leads', '4'), '?trial=agent@example.com');
  await upload(buildOf('leads', '5'));
  expect(await trialsOf('agent')).toEqual([]);
});

it('withdraws a remote, and makes the same build live when it is published again', async () => {
  await site.call('leads', 'PUT /api/releases/leads/withdraw');
  expect([await liveCode(site, 'leads'), await liveCode(site, 'other')]).toEqual([undefined, '1']);
  await upload(buildOf('leads', '5'));
  expect(await liveCode(site, 'leads')).toBe('5');
});

describe('an upload', () => {
  const withFiles = (entries) => new Map([...buildOf('leads', 'b'), ...entries]);
  const many = (count, bytes) =>
    Array.from({ length: count }, (_, index) => [`${index}.js`, bytes]);

  it.each([
    ...['../other/x.js', '/x.js', 'a/../../x.js', 'a\\x.js', '.x.js', 'release.json/x.js'].map(
      (file) => [`with ${file}`, () => withFiles([[file, 'x']]), 400],
    ),
    ['with no entry', () => new Map([...buildOf('leads', 'b')].slice(0, 1)), 400],
    ['with a broken manifest', () => withFiles([['release.json', '{']]), 400],
    ['whose hash is a path', () => buildOf('leads', 'b', { hash: '../other/1111111' }), 400],
    ['of too many files', () => withFiles(many(BUILD_LIMITS.files - 1, 'x')), 413],
    [
      'of too many bytes',
      () => withFiles(many(BUILD_LIMITS.megabytes, Buffer.alloc(1_000_000))),
      413,
    ],
  ])('%s is refused, and stores nothing', async (_title, build, status) => {
    const before = await site.app.files.list('releases');
    expect((await upload(build())).status).toBe(status);
    expect(await site.app.files.list('releases')).toEqual(before);
  });
});

describe('a failure in a browser', () => {
  const alerts = async () => (await site.call('admin', 'GET /api/notifications')).body.latest;

  it('is counted by release, and tells the admins once', async () => {
    for (const stage of ['load', 'render']) await report('5', stage, { message: 'A secret' });
    expect(await alerts()).toEqual([]);
    for (const stage of ['load', 'load']) await report('5', stage);

    expect((await listed())[0].failures).toMatchObject({ loads: 3, renders: 1 });
    expect(await alerts()).toMatchObject([
      { title: 'A release of leads is failing in browsers', link: '?section=releases' },
    ]);
  });

  it('shows in the metrics, beside requests and jobs, to their token alone', async () => {
    await site.db
      .insertInto('jobs')
      .values({ kind: 'test', payload: '{}', attempts: 8, createdAt: '2026-01-01' })
      .execute();
    site.tokens.prometheus = METRICS_TOKEN;
    for (const other of [null, 'admin', 'leads'])
      expect((await site.call(other, 'GET /metrics')).status).toBe(401);

    const lines = (await site.call('prometheus', 'GET /metrics')).body.split('\n');
    expect(lines).toEqual(
      expect.arrayContaining([
        `agent_panel_release_failures{remote="leads",hash="${hashOf('5')}",stage="load"} 3`,
        'agent_panel_jobs{kind="test",state="failed"} 1',
        'agent_panel_request_duration_seconds_count{method="PUT",route="/api/releases/:remote/withdraw",status="200"} 1',
      ]),
    );
  });

  it('is not stored for an unknown release, and is refused past the limit', async () => {
    const statuses = [];
    for (let count = 0; count < 30; count += 1) statuses.push((await report('0', 'load')).status);
    expect([statuses[0], statuses.at(-1)]).toEqual([404, 429]);
    expect(await site.db.selectFrom('releaseFailures').select('hash').execute()).toEqual([
      { hash: hashOf('5') },
    ]);
  });
});
