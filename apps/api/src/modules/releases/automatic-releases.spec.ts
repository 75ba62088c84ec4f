import { addTeam, buildOf, deploy, formOf, hashOf, liveCode } from '../../testing/test-releases';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();
let remote;
let remotes = 0;

const upload = async (digit, query = '') =>
  (await site.call(remote, `PUT /api/releases/build?${query}`, formOf(buildOf(remote, digit))))
    .body;
const automatic = async (digit) => (await upload(digit, 'automatic=true')).heldBack;
const change = (action) => site.call(remote, `PUT /api/releases/${remote}/${action}`);
const history = async () => (await site.call(remote, 'GET /api/releases')).body;

beforeEach(async () => {
  remote = `team-${(remotes += 1)}`;
  await deploy(site, [buildOf(remote, '1')]);
  await addTeam(site, remote);
  await upload('2');
});

it('makes a new build live where nobody holds the remote', async () => {
  expect([await automatic('3'), await liveCode(site, remote)]).toEqual([undefined, '3']);
});

it.each([
  ['a trial is running', () => upload('9', 'trial=agent@example.com'), '2'],
  ['it was rolled back', () => change('rollback'), '1'],
  ['it is withdrawn', () => change('withdraw'), undefined],
  ['an earlier build was promoted', () => change(`promote?hash=${hashOf('1')}`), '1'],
])('skips a known build and only offers a new one while %s', async (reason, hold, live) => {
  await hold();
  const before = await history();
  expect([await automatic('2'), await history()]).toEqual([
    'the site already has this build',
    before,
  ]);

  expect([await automatic('3'), await liveCode(site, remote)]).toEqual([reason, live]);
  expect(await history()).toMatchObject([{ hash: hashOf('3'), state: 'offered' }, ...before]);
  await change(`promote?hash=${hashOf('3')}`);
  await change('end-trial');
  expect([await automatic('4'), await liveCode(site, remote)]).toEqual([undefined, '4']);
});
