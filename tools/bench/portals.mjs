// The portals' feeds of a large stock, and how soon a burst of signed leads is acknowledged.
import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { connectBayut, inLanes, sendLead } from '../operations/signed-leads.mjs';
import { filledData } from './rig/demo-data.mjs';
import { median, megabytes, report, timed } from './rig/figures.mjs';
import { DATABASE, openSite } from './rig/sites.mjs';

const LISTINGS = 20_000;
const LEADS = 1000;
const AT_ONCE = 20;

const live = (_sample, index) => ({
  ...{ statusId: 1, isActive: 1, isSold: 0, availability: 'available', permitExpiry: null },
  ...{ permitNumber: String(index + 1), searchPermit: String(index + 1), areaId: 1, saleTypeId: 1 },
  // Bayut's feed would hold an off-plan sale that lacks its terms.
  ...{ constructionStatusId: null, offeringTypeId: null },
});
const site = await openSite(await filledData({ listings: LISTINGS, vary: live }));
const call = (...args) => site.call(...args);

/** Reads a feed as a portal would, and counts its listings. */
async function fetchFeed(address) {
  const answer = await fetch(address);
  const listings = (await answer.text()).match(/<\/property>/gi).length;
  return { etag: answer.headers.get('etag'), listings };
}

/** Linux can forget a process's peak, so that the next one is the work's own. */
async function measured(work) {
  if (existsSync(`/proc/${site.pid}/clear_refs`))
    writeFileSync(`/proc/${site.pid}/clear_refs`, '5');
  const before = megabytes(site.pid, 'VmRSS');
  const ms = await timed(work);
  return { seconds: ms / 1000, more: megabytes(site.pid, 'VmHWM') - before };
}

const { feeds } = (await call('GET /api/agency/portals')).body;
const ticking = await measured(async () => {
  const portals = { 'property-finder': true, bayut: true, dubizzle: true };
  await call('PUT /api/portals/ticks', { listings: { show: 'all' }, portals });
  await call('GET /api/agency/portals');
});
const figures = [
  ['Ticking all for every portal, until the feeds hold them, s', ticking.seconds],
  ['Ticking all, more memory, MB', ticking.more],
];

// A new process, or the feeds would find the memory that ticking took.
await site.restart();
for (const { feed, url } of feeds) {
  const address = site.url + new URL(url).pathname;
  let fetched;
  const { seconds, more } = await measured(async () => (fetched = await fetchFeed(address)));
  assert.ok(fetched.listings >= LISTINGS, `The feed has ${fetched.listings} listings`);
  const headers = { 'if-none-match': fetched.etag };
  const unchanged = await timed(async () =>
    assert.equal((await fetch(address, { headers })).status, 304),
  );
  figures.push(
    [`${feed} feed, s`, seconds, { most: 5 }],
    [`${feed} feed, more memory, MB`, more, { most: 100 }],
    [`${feed} feed unchanged, ms`, unchanged],
  );
}

const hook = await connectBayut(call);
for (const round of ['New leads', 'The same again']) {
  const times = [];
  await inLanes(LEADS, AT_ONCE, async (number) => {
    const send = async () =>
      assert.equal((await sendLead(site.url, hook, number, `B-${number}`)).status, 200);
    times.push(await timed(send));
  });
  figures.push(
    [`${round}, median acknowledgement, ms`, median(times)],
    [`${round}, slowest acknowledgement, ms`, Math.max(...times), { most: 1000 }],
  );
}
await site.close();
report(`20,000 listings, and 1,000 signed leads ${AT_ONCE} at a time, on ${DATABASE}`, figures);
