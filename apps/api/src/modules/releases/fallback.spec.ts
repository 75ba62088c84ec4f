import { transformSync } from '@swc/core';
import { buildOf, deploy, hashOf, liveRelease, publish } from '../../testing/test-releases';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

beforeAll(() => deploy(site));

async function publishAll(name, digits) {
  for (const digit of digits) await publish(site, buildOf(name, digit));
}

async function fallbacks(name) {
  const { previous, furtherBack = [] } = await liveRelease(site, name);
  return [previous, ...furtherBack].map(({ hash }) => hash[0]).join('');
}

const run = (name, digit) =>
  site.call('agent', 'PUT /api/releases/runs', { name, hash: hashOf(digit) });

async function report(account, name, digit, stage, times = 1, more = {}) {
  const failure = { name, hash: hashOf(digit), stage, ...more };
  for (let count = 0; count < times; count += 1)
    expect((await site.call(account, 'POST /api/releases/failures', failure)).status).toBe(204);
}

it('falls back first to the last build that signed-in users ran without a crash', async () => {
  await publishAll('leads', '12');
  expect((await liveRelease(site, 'leads')).isUntried).toBe(true);
  for (const digit of '122') await run('leads', digit);
  expect((await liveRelease(site, 'leads')).isUntried).toBeUndefined();
  await publishAll('leads', '345');
  expect(await fallbacks('leads')).toBe('214');

  // Neither a stranger's word nor a lost signal counts against it.
  await report(null, 'leads', '2', 'render', 3);
  await report('agent', 'leads', '2', 'load', 3);
  expect(await fallbacks('leads')).toBe('214');
  await report('agent', 'leads', '2', 'render');
  expect(await fallbacks('leads')).toBe('143');
});

it('passes over a build that has failed, and says so of a roll-back to it', async () => {
  await publishAll('pages', '1213');
  await report(null, 'pages', '1', 'render', 2);
  expect(await fallbacks('pages')).toBe('12');
  await report(null, 'pages', '1', 'load');
  expect(await fallbacks('pages')).toBe('21');

  expect((await site.call('admin', 'PUT /api/releases/pages/rollback')).body).toEqual({
    name: 'pages',
    hash: hashOf('1'),
    reports: 3,
  });
});

describe('a build with source maps', () => {
  const FILE = 'apps/keys/src/key-list.tsx';
  const SOURCE = `const MAX_KEYS = 5;
export function holderOf(key) {
  return key.holder.name;
}
export function KeyList({ keys }) {
  const shown = keys.slice(0, MAX_KEYS);
  return shown.map(holderOf);
}`;
  const { code, map } = transformSync(SOURCE, {
    swcrc: false,
    filename: FILE,
    sourceMaps: true,
    minify: true,
    jsc: { target: 'es2022' },
  });
  const at = (text) => ({ file: '7.abc.js', line: 1, column: code.indexOf(text) + 1 });
  const withMap = (digit, text) =>
    buildOf('keys', digit)
      .set('7.abc.js', Buffer.from(code))
      .set('7.abc.js.map', Buffer.from(text));
  const frames = {
    stack: [{ ...at('name'), file: 'unmapped.js' }, at('name'), at('map(')],
    components: [at('slice')],
  };
  const faults = async () =>
    (await site.call('admin', 'GET /api/releases?remote=keys')).body[0].faults;

  beforeAll(() => publish(site, withMap('1', map)));

  it('serves none of them', async () => {
    const folder = `/remotes/keys/${hashOf('1')}`;
    expect((await site.call(null, `GET ${folder}/7.abc.js`)).status).toBe(200);
    expect((await site.call('admin', `GET ${folder}/7.abc.js.map`)).status).toBe(404);
  });

  it("gives the file, line and component of a signed-in user's report alone", async () => {
    await report(null, 'keys', '1', 'render', 1, frames);
    expect(await faults()).toEqual([]);
    await report('agent', 'keys', '1', 'render', 2, frames);
    expect(await faults()).toEqual([
      { stage: 'render', place: `${FILE}:3`, component: 'KeyList', count: 2 },
    ]);
  });

  it('takes the same build again with other maps, and counts a crash whose map is damaged', async () => {
    await publish(site, withMap('1', '{'));
    await publish(site, withMap('2', '{'));
    await run('keys', '2');
    await report('agent', 'keys', '2', 'render', 1, frames);
    expect(await faults()).toEqual([]);
    await publishAll('keys', '34');
    expect(await fallbacks('keys')).toBe('321');
  });
});
