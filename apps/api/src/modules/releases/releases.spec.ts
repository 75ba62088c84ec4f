import { once } from 'node:events';
import { createServer } from 'node:http';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import {
  buildOf,
  deploy,
  hashOf,
  liveCode,
  liveRelease,
  manifestOf,
  publish,
  section,
} from '../../testing/test-releases';
import { setUpSite } from '../../testing/test-site';
import { promote, rollBack, withdraw } from './change-release';
import { pruneReleases } from './prune-releases';
import { publishHosted, readHostedBuild } from './publish-release';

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

const publishUrl = async (url) =>
  publishHosted(site.db, await readHostedBuild(site.settings, url), {});
const statusOf = async (name, digit) =>
  (await site.call(null, `GET /remotes/${name}/${hashOf(digit)}/remote-entry.js`)).status;

it('refuses a release to a site on which no server has run', async () => {
  await expect(publish(site, buildOf('first', '1'))).rejects.toThrow(
    'No server has run on this site',
  );
});

describe('on a deployed site', () => {
  beforeAll(() => deploy(site));

  it('serves a release compressed and cached for good', async () => {
    await publish(site, buildOf('first', '3').set('remote-entry.js.br', brotliCompressSync('3')));
    const { entry } = await liveRelease(site, 'first');
    const { headers, bytes } = await site.call(null, `GET ${entry}`, undefined, {
      headers: { 'accept-encoding': 'gzip, br' },
    });
    expect(headers).toMatchObject({
      'content-encoding': 'br',
      'content-type': expect.stringContaining('javascript'),
      'cache-control': expect.stringContaining('immutable'),
    });
    expect(String(brotliDecompressSync(bytes))).toBe('3');
  });

  it('never changes a published file', async () => {
    await expect(
      publish(site, buildOf('first', '3').set('remote-entry.js', Buffer.from('other'))),
    ).rejects.toThrow('was published with another remote-entry.js');
    expect(await liveCode(site, 'first')).toBe('3');
  });

  it('rolls back one release at a time, and still serves the one that it left', async () => {
    for (const digit of ['1', '2', '3', '3']) await publish(site, buildOf('leads', digit));
    expect((await liveRelease(site, 'leads')).previous.entry).toContain(hashOf('2'));
    await rollBack(site.db, 'leads', {});
    expect([await liveCode(site, 'leads'), await statusOf('leads', '3')]).toEqual(['2', 200]);
    await expect(rollBack(site.db, 'leads', { hash: hashOf('3') })).rejects.toThrow('has changed');
    await rollBack(site.db, 'leads', { hash: hashOf('2') });
    expect(await liveCode(site, 'leads')).toBe('1');
    expect((await liveRelease(site, 'leads')).previous).toBeUndefined();
    await expect(rollBack(site.db, 'leads', {})).rejects.toThrow('no earlier release');
  });

  it('prunes the oldest releases, and never the live one', async () => {
    expect(await pruneReleases(site.app, 1)).toEqual([`leads ${hashOf('2')}`]);
    expect([
      await statusOf('leads', '1'),
      await statusOf('leads', '2'),
      await statusOf('leads', '3'),
    ]).toEqual([200, 404, 200]);
    await expect(promote(site.db, 'leads', { hash: hashOf('2') })).rejects.toThrow(
      'no stored release',
    );
  });

  it.each([
    [{ requires: { contract: '1.4.0' } }, 'The deployed shell cannot run newer'],
    [{ requires: { contract: '1.2.0' } }, 'contract 1.2.0 is too old'],
    [{ requires: { react: '20.0.0' } }, 'The deployed shell cannot run newer'],
    [
      { routes: ['GET /api/property/{any}', 'PUT /api/site', 'GET /api/later'] },
      'lacks: PUT /api/site, GET /api/later. Deploy the server first.',
    ],
  ])('refuses a remote that needs %j, and stores nothing', async (needs, message) => {
    await expect(publish(site, buildOf('newer', '1', needs))).rejects.toThrow(message);
    expect([await liveCode(site, 'newer'), await statusOf('newer', '1')]).toEqual([undefined, 404]);
  });

  it.each([
    [{ sections: [section('desk')] }, '1', 'The section desk belongs to holder.'],
    [
      { pages: [{ id: 'office', path: '/office/:id' }] },
      '2',
      'The page /office/:id belongs to holder.',
    ],
    [{ slots: ['today', 'project-form'] }, '3', 'The slot project-form is filled by holder.'],
  ])('gives %j to one remote at a time', async (claims, digit, message) => {
    const [holder, taker] = ['holder', 'taker'];
    await publish(site, buildOf(holder, digit, claims));
    await expect(publish(site, buildOf(taker, digit, claims))).rejects.toThrow(message);

    await withdraw(site.db, holder, {});
    await publish(site, buildOf(taker, digit, claims));
    await expect(promote(site.db, holder, { hash: hashOf(digit) })).rejects.toThrow(taker);
    await withdraw(site.db, taker, {});
  });

  it('lets only one of two remotes that ask together have a section, and both fill `today`', async () => {
    const both = (digit, claims) =>
      Promise.allSettled(['one', 'two'].map((name) => publish(site, buildOf(name, digit, claims))));
    const statuses = async (...args) => (await both(...args)).map(({ status }) => status).sort();
    expect(await statuses('1', { slots: ['today'] })).toEqual(['fulfilled', 'fulfilled']);
    expect(await statuses('2', { sections: [section('raced')] })).toEqual([
      'fulfilled',
      'rejected',
    ]);
  });

  it('takes a remote from an allowed origin alone, and lets the page run it', async () => {
    await expect(publishUrl('http://127.0.0.1:1/hosted')).rejects.toThrow(
      'is not in REMOTE_ORIGINS',
    );
    await publishUrl(`${variables.REMOTE_ORIGINS}/hosted/v1`);
    expect((await liveRelease(site, 'hosted')).entry).toBe(
      `${variables.REMOTE_ORIGINS}/hosted/v1/remote-entry.js`,
    );
    expect((await site.call(null, 'GET /')).headers['content-security-policy']).toContain(
      `script-src 'self' ${variables.REMOTE_ORIGINS};`,
    );
  });

  it('rolls back from another origin to the same build on this one', async () => {
    await publish(site, buildOf('hosted', 'e'));
    await publishUrl(`${variables.REMOTE_ORIGINS}/hosted/v2`);
    await rollBack(site.db, 'hosted', {});
    expect(await liveCode(site, 'hosted')).toBe('e');
  });

  it('serves nothing from outside a release', async () => {
    const url = `/remotes/leads/${hashOf('1')}/..%2F..%2F..%2Fagent-panel.sqlite`;
    expect((await site.call(null, `GET ${url}`)).status).toBe(404);
  });
});
