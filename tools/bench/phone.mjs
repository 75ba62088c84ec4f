// What an agent does all day, on a slow phone, against another commit.
import assert from 'node:assert/strict';
import { startServer } from '../e2e/test-server.mjs';
import { AGENT } from '../operations/site-client.mjs';
import { launch, signedIn } from './browser/launch.mjs';
import { PHONE, slowPhone } from './browser/slow-phone.mjs';
import { scratchData } from './rig/demo-data.mjs';
import { median, report, timed } from './rig/figures.mjs';
import { firstMembers, largeFirm } from './rig/large-firm.mjs';
import { OTHER, otherServer } from './rig/other-commit.mjs';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const FIRM = { agents: 2, leads: 4000 };
const KEYS = 'bright home';
/** What the browser alone takes, and so the least that a key can cost. */
const BARE_KEY = 'A key that no script hears';
/** Until the shell has fetched the menu's remotes. */
const IDLE_MS = 2000;

const TARGETS = {
  'First visit to the leads': 0.4,
  'Open a lead': 0.2,
  'Save a note': 0.25,
  'Move a deal': 0.25,
  "My Listings' search": 0.25,
  'Open the edit form': 0.4,
  'The first key in the form': 0.3,
  'A further key': 0.3,
  'Public search, cold, by the clock': 0.35,
};

async function agentsDay(browser, url) {
  const account = { ...AGENT, email: 'member1@example.com' };
  const context = await signedIn(browser, url, PHONE, account);
  const { page, cost } = await slowPhone(context);
  const open = (search) =>
    page.evaluate((address) => {
      globalThis.history.pushState(null, '', address);
      globalThis.dispatchEvent(new globalThis.PopStateEvent('popstate'));
    }, `/dashboard?section=${search}`);

  const costs = {};
  async function measure(name, action, outcome) {
    costs[name] = await cost(action);
    assert.ok(await outcome.first().isVisible(), `${name} did not show ${outcome}`);
  }
  /** Finding an element takes the page's own thread, so it is done beforehand. */
  async function pressing(locator) {
    const element = await locator.first().elementHandle();
    return () => element.evaluate((button) => button.click());
  }

  await cost(() => page.goto('/dashboard').then(() => page.waitForTimeout(IDLE_MS)));
  await cost(() => page.waitForTimeout(IDLE_MS));
  const view = page.locator('[aria-label^="View the inquiry"]');
  await measure('First visit to the leads', () => open('inquiries'), view);
  const dialog = page.locator('[role=dialog]');
  await measure(
    'Open a lead',
    await pressing(view),
    dialog.getByText('Demo Agent').or(dialog.getByText('Member 1')),
  );
  // The last round's note would be no change, and nothing would be saved.
  const note = `Ring at ${Date.now()}`;
  await cost(() => page.locator('#inquiry-note').fill(note));
  await measure(
    'Save a note',
    await pressing(page.locator('button', { hasText: 'Save Note' })),
    dialog.locator('li', { hasText: note }),
  );

  await cost(() => open('deals'));
  await measure(
    'Move a deal',
    await pressing(page.locator('button', { hasText: /^Move to Agreed/ })),
    page.locator('button', { hasText: /^Move to Contract/ }),
  );

  await cost(() => open('my-listings'));
  await page.locator('main [role=searchbox]:visible').focus();
  await measure(
    "My Listings' search",
    () => page.keyboard.insertText('home 1'),
    page.getByText('Home 198'),
  );

  const title = page.locator('#name');
  const { listing } = firstMembers(FIRM);
  await measure('Open the edit form', () => open(`admin-reviewed&edit=${listing}`), title);
  await cost(() => title.focus());
  await measure('The first key in the form', () => page.keyboard.press('A'), title);
  await measure('A further key', () => page.keyboard.type(KEYS, { delay: 120 }), title);
  await page.evaluate(() => {
    for (const event of [
      'keydown',
      'keypress',
      'beforeinput',
      'textInput',
      'input',
      'keyup',
      'selectionchange',
    ])
      globalThis.addEventListener(event, (heard) => heard.stopImmediatePropagation(), true);
  });
  await measure(BARE_KEY, () => page.keyboard.type(KEYS, { delay: 120 }), title);
  for (const name of ['A further key', BARE_KEY]) costs[name].cpu /= KEYS.length;
  await context.close();
  return costs;
}

async function publicSearch(browser, baseURL) {
  const context = await browser.newContext({ baseURL, ...PHONE });
  const { page, cost } = await slowPhone(context);
  let ms;
  const costs = await cost(async () => {
    ms = await timed(async () => {
      await page.goto('/', { waitUntil: 'commit' });
      await page.waitForFunction(() => globalThis.document.querySelector('a[href^="/property/"]'));
    });
  });
  await context.close();
  return { 'Public search, cold, by the clock': { ...costs, cpu: ms } };
}

const browser = await launch();
const sides = [];
for (const program of [undefined, otherServer()]) {
  const server = await startServer({ dataDir: largeFirm(scratchData(), FIRM), program });
  sides.push({ server, rounds: [] });
}
for (let round = 0; round < ROUNDS; round++)
  for (const { server, rounds } of sides)
    rounds.push({
      ...(await agentsDay(browser, server.url)),
      ...(await publicSearch(browser, server.url)),
    });
const title = `Chromium ${browser.version()}, medians of ${ROUNDS}, against ${OTHER}`;
await browser.close();
for (const { server } of sides) await server.stop();

const both = (name, figure) =>
  sides.map(({ rounds }) => median(rounds.map((costs) => costs[name][figure])));
report(title, [
  ...Object.entries(TARGETS).map(([name, most]) => {
    const [ours, theirs] = both(name, 'cpu');
    const [ms, trips, kilobytes] = ['cpu', 'trips', 'kilobytes'].map((figure) =>
      both(name, figure).map(Math.round).join('/'),
    );
    return [`${name}: ${ms} ms, ${trips} trips, ${kilobytes} kB`, ours / theirs, { most }];
  }),
  [`${BARE_KEY}, ms`, both(BARE_KEY, 'cpu')[0]],
]);
