import { createHash, createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { syncPortals } from '../modules/portals/sync-portals';
import { runDueJobs } from '../platform/jobs/job-worker';
import { finder, FINDER_KEYS, newFinder, pageOf } from './finder-stand-in';
import { addPublicListing } from './test-listings';

export { BUSINESS_EMAIL, FINDER_KEYS } from './finder-stand-in';

export const PULL_KEY = 'pull-key';
export const HOOK_SECRET = 'hook-secret';

/** What every portal needs of a listing. */
export const ADVERT = {
  saleType: { id: 1 },
  propertyType: { id: 2 },
  propertyCategory: { id: 1 },
  landArea: 1200,
  permitNumber: '0712345',
  numOfBedrooms: 2,
  numOfBathrooms: 2,
  propertyFurnishingStatus: { id: 2 },
  mainImageURL: 'https://photos.example.com/1.jpg',
};

function bayut(portal, { query, token }) {
  if (token !== PULL_KEY) return [401, { message: `Bad token ${token}` }];
  const leads = portal.leads.bayut.filter(
    ({ lead }) => lead.channel === query.channel && lead.target === (query.target ?? query.type),
  );
  return [
    200,
    {
      data: pageOf(leads, query.page, query.per_page),
      meta: { current_page: Number(query.page), total: leads.length },
    },
  ];
}

function dubizzle(portal, { query, token }) {
  if (token !== PULL_KEY) return [401, {}];
  return [200, portal.leads.dubizzle[[query.type, query.target].filter(Boolean).join(' ')] ?? []];
}

/** Meta's Graph API, for a Page with two forms. Its lists come two to a page. */
function meta(portal, { route, query, token }) {
  if (token !== PULL_KEY) return [400, { error: { message: 'Session has expired', code: 190 } }];
  if (route === 'POST /me/subscribed_apps') return [200, { success: true }];
  if (route === 'GET /me/leadgen_forms') return [200, { data: [{ id: '1' }, { id: '2' }] }];
  const [, id, isList] = /^GET \/(\d+)(\/leads)?$/.exec(route);
  const lead = portal.leads.meta.find((each) => each.id === id);
  if (!isList)
    return lead ? [200, lead] : [400, { error: { message: 'No such object', code: 100 } }];
  const since = JSON.parse(query.filtering)[0].value * 1000;
  const leads = portal.leads.meta.filter(
    (each) => each.form_id === id && Date.parse(each.created_time) > since,
  );
  const after = Number(query.after ?? 0) + 2;
  const paging = {
    cursors: { after: String(after) },
    ...(after < leads.length && { next: 'more' }),
  };
  return [200, { data: leads.slice(after - 2, after), paging }];
}

function serverOf(portal) {
  return createServer(async (request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const [, name, path] = /^\/(\w+)(.*)$/.exec(url.pathname);
    const call = {
      route: `${request.method} ${path}`,
      query: Object.fromEntries(url.searchParams),
      body: JSON.parse((await text(request)) || 'null'),
      token: request.headers.authorization?.replace('Bearer ', ''),
    };
    portal.calls.push(call);
    const usual = () => ({ finder, bayut, dubizzle, meta })[name](portal, call);
    const answer = (await portal.interfere?.(call, usual)) || usual();
    if (answer === 'drop') request.socket.destroy();
    else if (answer !== 'hang')
      response.writeHead(answer[0], answer[2]).end(JSON.stringify(answer[1]));
  });
}

/** For a test that has no set-up of its own: connects the agent to a Property Finder that ends with the process. */
export async function connectStandIn(site) {
  const server = serverOf({
    ...newFinder(),
    calls: [],
    listings: [],
    leads: { finder: [] },
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.app.settings.PROPERTY_FINDER_API_URL = `http://127.0.0.1:${server.address().port}/finder`;
  await connect(site, 'agent', 'property-finder', FINDER_KEYS);
}

/**
 * The three portals on loopback, for `setUpSite(portal.variables)`. `portal.interfere(call, answer)`
 * may give `[status, body, headers]`, `'hang'` or `'drop'` in place of the usual answer.
 */
export function setUpPortals() {
  const portal = {
    variables: { PUBLIC_URL: 'https://panel.example.com', PORTAL_TIMEOUT_SECONDS: '1' },
  };
  portal.sent = (route) => portal.calls.filter((call) => route.test(call.route));

  const server = serverOf(portal);

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${server.address().port}`;
    Object.assign(portal.variables, {
      PROPERTY_FINDER_API_URL: `${origin}/finder`,
      BAYUT_API_URL: `${origin}/bayut`,
      META_API_URL: `${origin}/meta`,
      DUBIZZLE_API_URL: `${origin}/dubizzle`,
    });
  });
  portal.listings = [];
  beforeEach(() => {
    Object.assign(portal, {
      ...newFinder(),
      notReady: 0,
      calls: [],
      interfere: null,
      leads: { finder: [], bayut: [], dubizzle: {}, meta: [] },
    });
  });
  afterAll(() => server.close().closeAllConnections());
  return portal;
}

export const overview = async (site, account) =>
  (await site.call(account, 'GET /api/agency/portals')).body;

export const connectionOf = async (site, account, kind) =>
  (await overview(site, account)).connections.find((each) => each.kind === kind);

export const connect = (site, account, kind, keys = {}) =>
  site.call(account, `PUT /api/agency/portals/connections/${kind}`, keys);

export const tick = (site, account, listings, portals) =>
  site.call(account, 'PUT /api/portals/ticks', { listings, portals });

export const setAvailability = (site, account, id, availability) =>
  site.call(account, 'PUT /api/property/availability', { listings: [{ id, availability }] });

export async function addAdvert(
  site,
  account,
  fields = {},
  portals = { bayut: true, 'property-finder': true },
) {
  const listing = await addPublicListing(site, { ...ADVERT, ...fields }, account);
  await tick(site, account, [listing.id], portals);
  return listing;
}

export async function placementOf(site, account, id, portal) {
  const { body } = await site.call(account, 'POST /api/portals/listings/find', {
    listingIds: [id],
  });
  return body[0].placements.find((each) => each.portal === portal);
}

export async function fetchFeed(site, account, feed, headers = {}) {
  const { url } = (await overview(site, account)).feeds.find((each) => each.feed === feed);
  return site.call(null, `GET ${new URL(url).pathname}`, undefined, { headers });
}

/** Signs an event as its portal would. */
export async function push(site, account, kind, event, secret = HOOK_SECRET) {
  const body = typeof event === 'string' ? event : JSON.stringify(event, null, 1);
  const signature =
    kind === 'property-finder'
      ? { 'X-Signature': createHmac('sha256', secret).update(body).digest('hex') }
      : {
          [`X-${kind}-Signature`]: createHash('md5')
            .update(secret + body)
            .digest('hex'),
        };
  const { pathname } = new URL((await connectionOf(site, account, kind)).hookUrl);
  return site.call(null, `POST ${pathname}`, body, {
    headers: { 'content-type': 'application/json', ...signature },
  });
}

/** The next round of background work. With `later`, every rest and wait has run out before it. */
export async function runSync(site, { later = true } = {}) {
  if (later) {
    await site.db.updateTable('portalActivities').set({ notBefore: '' }).execute();
    await site.db.updateTable('portalPublications').set({ dueAt: '' }).execute();
  }
  await syncPortals.run(site.app, null);
  await runDueJobs(site.app);
  expect(
    await site.db
      .selectFrom('jobs')
      .select('lastError')
      .where('lastError', 'is not', null)
      .execute(),
  ).toEqual([]);
}
