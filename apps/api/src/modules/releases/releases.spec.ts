import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { setUpSite } from '../../testing/test-site';
import { publishBundledApps, publishFolder, publishUrl, rollBack } from './publish-release';
import { pruneReleases } from './release-store';

const SHELL = { contract: '1.1.0', react: '19.3.0' };

const manifestOf = (name, digit, requires = SHELL) => ({
  name,
  hash: digit.repeat(16),
  sections: [],
  slots: [],
  requires,
});

const cdn = createServer((_request, response) =>
  response.end(JSON.stringify(manifestOf('hosted', 'e'))),
);
const variables = {};
beforeAll(async () => {
  await once(cdn.listen(0, '127.0.0.1'), 'listening');
  variables.REMOTE_ORIGINS = `http://127.0.0.1:${cdn.address().port}`;
});
afterAll(() => void cdn.close());

const site = setUpSite(variables);
const builtApps = () => path.join(site.settings.DATA_DIR, 'built');

function write(file, content) {
  mkdirSync(path.dirname(path.join(builtApps(), file)), { recursive: true });
  writeFileSync(path.join(builtApps(), file), content);
}

function build(name, digit, requires) {
  write(`${name}/release.json`, JSON.stringify(manifestOf(name, digit, requires)));
  write(`${name}/remote-entry.js`, digit);
  write(`${name}/remote-entry.js.br`, brotliCompressSync(digit));
  return path.join(builtApps(), name);
}

const entryOf = async (name) =>
  (await site.call(null, 'GET /api/site')).body.releases.find((release) => release.name === name)
    ?.entry;
const liveCode = async (name) => (await site.call(null, `GET ${await entryOf(name)}`)).body;
const statusOf = async (name, digit) =>
  (await site.call(null, `GET /remotes/${name}/${digit.repeat(16)}/remote-entry.js`)).status;

it('refuses a release to a site on which no server has run', async () => {
  await expect(publishFolder(site.app, build('first', '1'))).rejects.toThrow(
    'No server has run on this site',
  );
});

describe('on a deployed site', () => {
  beforeAll(async () => {
    write('shell/versions.json', JSON.stringify(SHELL));
    await publishBundledApps(site.app, builtApps());
  });

  it("keeps a team's release through a restart, until the server brings a new build", async () => {
    await publishFolder(site.app, build('first', '2'));
    build('first', '1');
    await publishBundledApps(site.app, builtApps());
    expect(await liveCode('first')).toBe('2');

    build('first', '3');
    await publishBundledApps(site.app, builtApps());
    expect(await liveCode('first')).toBe('3');
  });

  it('serves a release compressed and cached for good', async () => {
    const { headers, bytes } = await site.call(null, `GET ${await entryOf('first')}`, undefined, {
      headers: { 'accept-encoding': 'gzip, br' },
    });
    expect(headers).toMatchObject({
      'content-encoding': 'br',
      'content-type': expect.stringContaining('javascript'),
      'cache-control': expect.stringContaining('immutable'),
    });
    expect(String(brotliDecompressSync(bytes))).toBe('3');
  });

  it('rolls back one release at a time, and still serves the one that it left', async () => {
    for (const digit of ['1', '2', '3', '3']) await publishFolder(site.app, build('leads', digit));
    await rollBack(site.app, 'leads');
    expect([await liveCode('leads'), await statusOf('leads', '3')]).toEqual(['2', 200]);
    await rollBack(site.app, 'leads');
    expect(await liveCode('leads')).toBe('1');
    await expect(rollBack(site.app, 'leads')).rejects.toThrow('no earlier release');
  });

  it('prunes the oldest releases, and never the live one', async () => {
    expect(await pruneReleases(site.app, 1)).toEqual([
      `first ${'1'.repeat(16)}`,
      `leads ${'2'.repeat(16)}`,
    ]);
    expect([
      await statusOf('leads', '1'),
      await statusOf('leads', '2'),
      await statusOf('leads', '3'),
    ]).toEqual([200, 404, 200]);
  });

  it.each([{ contract: '1.2.0' }, { react: '20.0.0' }])(
    'refuses a remote that needs %j',
    async (requires) => {
      await expect(publishFolder(site.app, build('newer', '1', requires))).rejects.toThrow(
        'The deployed shell cannot run newer',
      );
      expect(await entryOf('newer')).toBeUndefined();
    },
  );

  it('takes a remote from an allowed origin alone, and lets the page run it', async () => {
    await expect(publishUrl(site.app, 'http://127.0.0.1:1/hosted')).rejects.toThrow(
      'is not in REMOTE_ORIGINS',
    );
    await publishUrl(site.app, `${variables.REMOTE_ORIGINS}/hosted/v1`);
    expect(await entryOf('hosted')).toBe(`${variables.REMOTE_ORIGINS}/hosted/v1/remote-entry.js`);
    expect((await site.call(null, 'GET /')).headers['content-security-policy']).toContain(
      `script-src 'self' ${variables.REMOTE_ORIGINS};`,
    );
  });

  it('rolls back from another origin to the same build on this one', async () => {
    await publishFolder(site.app, build('hosted', 'e'));
    await publishUrl(site.app, `${variables.REMOTE_ORIGINS}/hosted/v2`);
    await rollBack(site.app, 'hosted');
    expect(await liveCode('hosted')).toBe('e');
  });

  it('serves nothing from outside a release', async () => {
    expect(
      (
        await site.call(
          null,
          `GET /remotes/leads/${'1'.repeat(16)}/..%2F..%2F..%2Fagent-panel.sqlite`,
        )
      ).status,
    ).toBe(404);
  });
});
