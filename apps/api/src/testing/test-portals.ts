import { createHash, createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { syncPortals } from '../modules/portals/sync-portals';
import { runDueJobs } from '../platform/jobs/job-worker';
import { addPublicListing } from './test-listings';

export const FINDER_KEYS = { apiKey: 'finder-key', apiSecret: 'finder-secret' };
/** The one agent whom Property Finder's stand-in knows. */
export const BUSINESS_EMAIL = 'agent@firm.example.com';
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

const pageOf = (items, page, size) => items.slice((page - 1) * size, page * size);
const place = (id, ...names) => ({
  id,
  name: names.at(-1),
  tree: names.map((name) => ({ id: 0, name })),
});
const PLACES = [
  place(49, 'Dubai', 'Dubai Marina Mall'),
  place(50, 'Dubai', 'Dubai Marina'),
  place(60, 'Dubai', 'Business Bay', 'Bay Tower'),
  place(61, 'Dubai', 'Dubai Marina', 'Bay Tower'),
];

/** Property Finder's API. Unlike the real one, it takes a reference twice, so that a second create shows. */
function finder(portal, { route, query, body, token }) {
  if (route === 'POST /auth/token') {
    if (body.apiKey !== FINDER_KEYS.apiKey || body.apiSecret !== FINDER_KEYS.apiSecret)
      return [401, {}];
    portal.token = `token-${portal.calls.length}`;
    return [200, { accessToken: portal.token, expiresIn: 1800, tokenType: 'Bearer' }];
  }
  if (token !== portal.token) return [401, { title: 'Unauthorized' }];
  const [, id, action] = /^\w+ \/listings\/(\w+)\/?(\w*)$/.exec(route) ?? [];
  const listing = portal.listings.find((each) => each.id === id);
  if (id && !listing) return [404, { title: 'Not found' }];
  if (action === 'publish')
    return [200, Object.assign(listing.state, { type: 'pending_publishing' })];
  if (action === 'unpublish')
    return [200, (listing.state = { stage: 'draft', type: 'unpublished' })];
  if (listing) return [200, Object.assign(listing, body)];
  if (route.startsWith('GET /compliances/'))
    return [200, { data: route.includes('/0712345/') ? [{}] : [] }];

  switch (route) {
    case 'GET /leads': {
      if (query.perPage > 50) return [400, { detail: 'perPage' }];
      const leads = portal.leads.finder.filter(({ createdAt }) => createdAt >= query.createdAtFrom);
      return [
        200,
        {
          data: pageOf(leads, query.page, query.perPage),
          pagination: { totalPages: Math.ceil(leads.length / query.perPage) },
        },
      ];
    }
    case 'GET /users':
      return [200, { data: [{ id: 1, email: BUSINESS_EMAIL, publicProfile: { id: 77 } }] }];
    case 'GET /locations':
      return [200, { data: PLACES.filter(({ name }) => name.includes(query.search)) }];
    case 'GET /listings': {
      const isAsked = (each) =>
        each.id === query['filter[ids]'] || each.reference === query['filter[reference]'];
      const isListed = ({ state }) => (state.stage !== 'live') === (query.draft === 'true');
      return [200, { results: portal.listings.filter(isAsked).filter(isListed) }];
    }
    case 'POST /listings':
      portal.listings.push({
        ...body,
        id: `L${portal.listings.length}`,
        state: { stage: 'draft', type: 'draft' },
      });
      return [200, portal.listings.at(-1)];
    case 'POST /webhooks':
      portal.secret = body.secret;
      return [201, {}];
  }
  return [404, {}];
}

function bayut(portal, { query, token }) {
  if (token !== PULL_KEY) return [401, { message: `Bad token ${token}` }];
  const leads = portal.leads.bayut.filter(
    ({ lead }) => lead.channel === query.channel && lead.target === query.target,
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

/**
 * The three portals on loopback, for `setUpSite(portal.variables)`. `portal.interfere(call, answer)`
 * may give `[status, body, headers]`, `'hang'` or `'drop'` in place of the usual answer.
 */
export function setUpPortals() {
  const portal = {
    variables: { PUBLIC_URL: 'https://panel.example.com', PORTAL_TIMEOUT_SECONDS: '1' },
  };
  portal.sent = (route) => portal.calls.filter((call) => route.test(call.route));

  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const [, name, path] = /^\/(\w+)(.*)$/.exec(url.pathname);
    const call = {
      route: `${request.method} ${path}`,
      query: Object.fromEntries(url.searchParams),
      body: JSON.parse((await text(request)) || 'null'),
      token: request.headers.authorization?.replace('Bearer ', ''),
    };
    portal.calls.push(call);
    const usual = () => ({ finder, bayut, dubizzle })[name](portal, call);
    const answer = portal.interfere?.(call, usual) || usual();
    if (answer === 'drop') request.socket.destroy();
    else if (answer !== 'hang')
      response.writeHead(answer[0], answer[2]).end(JSON.stringify(answer[1]));
  });

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${server.address().port}`;
    Object.assign(portal.variables, {
      PROPERTY_FINDER_API_URL: `${origin}/finder`,
      BAYUT_API_URL: `${origin}/bayut`,
      DUBIZZLE_API_URL: `${origin}/dubizzle`,
    });
  });
  portal.listings = [];
  beforeEach(() => {
    Object.assign(portal, {
      calls: [],
      interfere: null,
      leads: { finder: [], bayut: [], dubizzle: {} },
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
