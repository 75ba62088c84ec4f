import {
  buildOf,
  deploy,
  hashOf,
  liveCode,
  manifestOf,
  publish,
  section,
  SHELL,
} from '../../testing/test-releases';
import { setUpSite } from '../../testing/test-site';
import { promote, rollBack, withdraw } from './change-release';
import { pruneReleases } from './prune-releases';
import { addRelease } from './release-store';

const site = setUpSite();
let logged;

beforeEach(() => {
  logged = [];
  for (const level of ['info', 'warn'])
    jest
      .spyOn(site.app.log, level)
      .mockImplementation((line) => typeof line === 'string' && logged.push(line));
});
afterEach(() => jest.restoreAllMocks());

async function afterDeploy(name, digit, more?) {
  logged = [];
  await deploy(site, [buildOf(name, digit, more)]);
  return liveCode(site, name);
}

it('replaces its own builds, forwards and back, and says so once', async () => {
  expect(await afterDeploy('plain', '1')).toBe('1');
  expect(await afterDeploy('plain', '2')).toBe('2');
  expect(logged).toEqual([`plain ${hashOf('2')} replaces ${hashOf('1')}`]);
  expect([await afterDeploy('plain', '2'), logged]).toEqual(['2', []]);
  expect(await afterDeploy('plain', '1')).toBe('1');
});

it("keeps a team's hotfix, and follows the server again once its build is promoted", async () => {
  await afterDeploy('fixed', '1');
  await publish(site, buildOf('fixed', '2'));
  expect(await afterDeploy('fixed', '1')).toBe('2');
  expect(await afterDeploy('fixed', '3')).toBe('2');
  expect(logged).toEqual([expect.stringContaining(`release promote fixed ${hashOf('3')}`)]);

  await promote(site.db, 'fixed', { hash: hashOf('3') });
  expect(await liveCode(site, 'fixed')).toBe('3');
  expect(await afterDeploy('fixed', '4')).toBe('4');
});

it('keeps a roll-back, whatever it brings, also after pruning', async () => {
  await afterDeploy('undone', '1');
  await publish(site, buildOf('undone', '2'));
  await rollBack(site.db, 'undone', {});
  await pruneReleases(site.app, 0);
  for (const digit of ['1', '2', '3']) expect(await afterDeploy('undone', digit)).toBe('1');
  expect(logged).toEqual([expect.stringContaining('since it was rolled back')]);
});

it('keeps an earlier build of its own that was promoted, through a restart and a deploy', async () => {
  for (const digit of ['1', '2']) await afterDeploy('earlier', digit);
  await promote(site.db, 'earlier', { hash: hashOf('1') });
  expect([await afterDeploy('earlier', '2'), logged]).toEqual(['1', []]);
  expect(await afterDeploy('earlier', '3')).toBe('1');

  await promote(site.db, 'earlier', { hash: hashOf('3') });
  expect(await afterDeploy('earlier', '4')).toBe('4');
});

it('keeps a withdrawal', async () => {
  await afterDeploy('gone', '1');
  await withdraw(site.db, 'gone', {});
  for (const digit of ['1', '2']) expect(await afterDeploy('gone', digit)).toBeUndefined();
});

it('does not take a trial, running or ended, for a decision', async () => {
  await afterDeploy('tried', '1');
  for (const digit of ['2', '3'])
    await publish(site, buildOf('tried', digit), { trial: ['agent@example.com'] });
  await pruneReleases(site.app, 0);
  expect(await afterDeploy('tried', '4')).toBe('4');
  expect((await site.call('agent', 'GET /api/releases/trials')).body).toMatchObject([
    { hash: hashOf('3') },
  ]);
});

it("moves a section between its own remotes, but takes none from a team's", async () => {
  const holding = { sections: [section('moving')] };
  await deploy(site, [buildOf('to', '1'), buildOf('from', '1', holding)]);
  await deploy(site, [buildOf('to', '2', holding), buildOf('from', '2')]);
  expect([await liveCode(site, 'to'), await liveCode(site, 'from')]).toEqual(['2', '2']);

  await publish(site, buildOf('theirs', '1', { sections: [section('held')] }));
  expect(await afterDeploy('to', '3', { sections: [section('held')] })).toBe('2');
  expect(logged).toEqual([expect.stringContaining('since the section held belongs to theirs.')]);
});

it("replaces a team's release that the new shell cannot run", async () => {
  await publish(site, buildOf('old', '1'));
  const requires = { ...SHELL, react: '20.0.0' };
  await deploy(site, [buildOf('old', '2', { requires })], requires);
  expect(await liveCode(site, 'old')).toBe('2');
  expect(logged).toContainEqual(expect.stringContaining('which this version cannot run'));
});

const BUNDLED = { source: 'bundled', state: 'kept' };
const claiming = (...ids) => ({ sections: ids.map(section) });
const liveCodes = (...names) => Promise.all(names.map((name) => liveCode(site, name)));

it('retires a remote that its team released and tries, and overrules a hold on its heir', async () => {
  await deploy(site, [buildOf('heir', '1'), buildOf('my-listings', '1', claiming('stock'))]);
  // This server ignores a retired remote's build, so an earlier one's is written down by hand.
  await addRelease(
    site.db,
    manifestOf('my-listings', '1', { ...claiming('stock'), pages: [] }),
    BUNDLED,
  );
  await publish(site, buildOf('my-listings', '2', claiming('stock')));
  await publish(site, buildOf('my-listings', '3', claiming('stock')), {
    trial: ['agent2@example.com'],
  });
  await publish(site, buildOf('heir', '2'));

  const builds = [
    buildOf('heir', '3', claiming('stock')),
    buildOf('my-listings', '1', claiming('stock')),
  ];
  logged = [];
  await deploy(site, builds);
  expect(await liveCodes('heir', 'my-listings')).toEqual(['3', undefined]);
  expect((await site.call('agent2', 'GET /api/releases/trials')).body).toEqual([]);
  expect(logged).toEqual([
    expect.stringContaining('is live although its team has released it'),
    expect.stringContaining('my-listings is retired'),
  ]);

  logged = [];
  await deploy(site, builds);
  expect([await liveCodes('heir', 'my-listings'), logged]).toEqual([['3', undefined], []]);
});

it.each(['giver', 'taker'])('moves a section although its %s is held', async (held) => {
  const [giver, taker, moved] = [`giver-${held}`, `taker-${held}`, claiming(`moved-${held}`)];
  await deploy(site, [buildOf(giver, '1', moved), buildOf(taker, '1')]);
  await publish(site, held === 'giver' ? buildOf(giver, '2', moved) : buildOf(taker, '2'));
  await deploy(site, [buildOf(giver, '3'), buildOf(taker, '3', moved)]);
  expect(await liveCodes(giver, taker)).toEqual(['3', '3']);
});

it('loses no section when a third remote keeps its taker from going live', async () => {
  await deploy(site, [buildOf('keeps', '1', claiming('kept')), buildOf('wants', '1')]);
  await publish(site, buildOf('third', '1', claiming('taken')));
  await deploy(site, [buildOf('keeps', '2'), buildOf('wants', '2', claiming('kept', 'taken'))]);
  expect(await liveCodes('keeps', 'wants')).toEqual(['1', '1']);
});

it("replaces a team's release from before contract 1.3", async () => {
  const manifest = manifestOf('early', '1', { requires: { contract: '1.2.0' } });
  await addRelease(site.db, manifest, { source: 'uploaded', state: 'kept' });
  expect(await afterDeploy('early', '2')).toBe('2');
  await expect(rollBack(site.db, 'early', {})).rejects.toThrow('too old');
});
