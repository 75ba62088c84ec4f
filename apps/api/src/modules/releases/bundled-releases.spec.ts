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

it("replaces a team's release from before contract 1.3", async () => {
  const manifest = manifestOf('early', '1', { requires: { contract: '1.2.0' } });
  await addRelease(site.db, manifest, { source: 'uploaded', state: 'kept' });
  expect(await afterDeploy('early', '2')).toBe('2');
  await expect(rollBack(site.db, 'early', {})).rejects.toThrow('too old');
});
