// The route behind My Listings, against a bare route that runs the same statements.
import { filledData } from './rig/demo-data.mjs';
import { report } from './rig/figures.mjs';
import { againstBareRoute, open, recordQueries } from './search/against-bare.mjs';

const [SITE_ROWS, OWN_ROWS] = [100_000, 500];
const STATEMENTS = [/ limit \d+ offset/, /^select count/];

const routes = Object.entries({
  'The first page': {},
  'By price': { sort: 'price' },
  'A search for "2 bed marina"': { q: '2 bed marina' },
}).map(([name, query]) => [
  name,
  `/api/property/mine?${new URLSearchParams({ ...query, size: 25 })}`,
]);

const dataDir = await filledData({
  listings: SITE_ROWS,
  inquiries: SITE_ROWS,
  agents: SITE_ROWS / OWN_ROWS,
});
const queries = await recordQueries(dataDir, () => routes.map(([, route]) => route));
const site = await open(dataDir);
const figures = [];
for (const [index, [name, route]] of routes.entries()) {
  const { ours, ratio } = await againstBareRoute(site, route, queries[index], STATEMENTS);
  figures.push(
    [`${name}, requests a second`, ours],
    [`${name} / bare route`, ratio, { least: 0.6 }],
  );
}
await site.stop();
report(`100,000 listings and inquiries, ${OWN_ROWS} of them the agent's`, figures);
