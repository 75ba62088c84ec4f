// Loading and switching sections in a real browser.
import { startServer } from '../e2e/test-server.mjs';
import { AGENT } from '../operations/site-client.mjs';
import { launch, signedIn, SLOW_LINK } from './browser/launch.mjs';
import { watchPage } from './browser/watch-page.mjs';
import { demoData } from './rig/demo-data.mjs';
import { median, report } from './rig/figures.mjs';

const ROUNDS = 3;

/** Each section, and what shows that its records, not a skeleton, are on screen. */
const SECTIONS = {
  'admin-reviewed': 'article',
  inquiries: 'tr.ant-table-row',
  'add-property': 'article',
  profile: 'dd',
  'developer-reviewed': 'article',
  'bulk-upload': 'input[type=file]',
  agency: 'article',
  'my-listings': 'tr.ant-table-row',
  clients: 'ul[class^=rows] li',
  viewings: 'article',
  deals: 'article',
  portals: 'ul[class^=rows] li',
};

const server = await startServer({ dataDir: await demoData() });
const browser = await launch();

async function newVisitor(link) {
  const context = await signedIn(
    browser,
    server.url,
    { viewport: { width: 1440, height: 900 } },
    AGENT,
  );
  await context.addInitScript(watchPage);
  const page = await context.newPage();
  if (link)
    await (await context.newCDPSession(page)).send('Network.emulateNetworkConditions', link);
  return page;
}

/** Resolves to the milliseconds until the counts showed, once the page is at rest. */
async function openOverview(page) {
  await page.goto('/dashboard', { waitUntil: 'commit' });
  const ms = await page.evaluate(() => globalThis.countsShown);
  await page.waitForLoadState('networkidle');
  await page.waitForTimeout(3000);
  return ms;
}

async function visitSections(page) {
  const times = {};
  for (const section of Object.entries(SECTIONS)) {
    times[section[0]] = await page.evaluate(async ([id, content]) => {
      const start = performance.now();
      globalThis.document.querySelector(`nav a[href$="=${id}"]`).click();
      return (
        (await globalThis.shown(`body:has(nav [aria-current][href$="=${id}"]) main ${content}`)) -
        start
      );
    }, section);
    await page.waitForTimeout(400);
  }
  return times;
}

const downloads = (page, pattern) =>
  page.evaluate(
    (source) =>
      performance
        .getEntriesByType('resource')
        .filter(({ name, transferSize }) => transferSize > 0 && new RegExp(source).test(name))
        .map(({ transferSize }) => transferSize),
    pattern.source,
  );

async function pageOfCards() {
  const page = await newVisitor(SLOW_LINK);
  await page.setViewportSize({ width: 1440, height: 1800 });
  await page.goto('/dashboard?section=admin-reviewed');
  await page.locator('article img').nth(8).waitFor();
  await page.waitForFunction(() =>
    [...globalThis.document.images].every(({ naturalWidth }) => naturalWidth > 0),
  );
  await page.waitForTimeout(1000);
  const bytes = await downloads(page, /\/api\/media\//);
  const shift = await page.evaluate(() =>
    globalThis.shifts.reduce((sum, { value }) => sum + value, 0),
  );
  await page.context().close();
  return { kilobytes: bytes.reduce((a, b) => a + b) / 1000, shift };
}

/** On a visitor's first page, read once the scripts have drawn it too. */
async function largestPaint(width) {
  const { content } = await (await fetch(`${server.url}/api/public/properties`)).json();
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  await (
    await page.context().newCDPSession(page)
  ).send('Network.emulateNetworkConditions', SLOW_LINK);
  await page.goto(`${server.url}/property/${content[0].id}`);
  await page.locator('#root h1').waitFor();
  await page.waitForLoadState('networkidle');
  const ms = await page.evaluate(
    () =>
      new Promise((resolve) =>
        new PerformanceObserver((list) => resolve(list.getEntries().at(-1).startTime)).observe({
          type: 'largest-contentful-paint',
          buffered: true,
        }),
      ),
  );
  await page.close();
  return ms;
}

const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  const slow = await newVisitor(SLOW_LINK);
  const cold = await openOverview(slow);
  await slow.context().close();

  const page = await newVisitor();
  await openOverview(page);
  const [first, again] = [await visitSections(page), await visitSections(page)];
  await openOverview(page);
  await visitSections(page);
  const scripts = (await downloads(page, /\.js$/)).length;
  await page.context().close();
  const paints = { 375: await largestPaint(375), 1440: await largestPaint(1440) };
  rounds.push({ cold, first, again, scripts, paints });
}
const cards = await pageOfCards();
const title = `Chromium ${browser.version()}, medians of ${ROUNDS}`;
await browser.close();
await server.stop();

const middle = (pick) => median(rounds.map(pick));
report(title, [
  ['Cold load to the counts on a slow link, ms', middle(({ cold }) => cold), { most: 1500 }],
  [
    'Scripts downloaded on a second visit',
    Math.max(...rounds.map(({ scripts }) => scripts)),
    { most: 0 },
  ],
  ...Object.keys(SECTIONS).flatMap((id) => [
    [`${id}, first time, ms`, middle(({ first }) => first[id]), { most: 250 }],
    [`${id}, again, ms`, middle(({ again }) => again[id]), { most: 17 }],
  ]),
  ...[375, 1440].map((width) => [
    `A listing's largest paint at ${width} px on a slow link, ms`,
    middle(({ paints }) => paints[width]),
    { most: 1500 },
  ]),
  ['Pictures of 9 cards, kB', cards.kilobytes, { most: 300 }],
  ['Their layout shift, in thousandths', cards.shift * 1000, { most: 0 }],
]);
