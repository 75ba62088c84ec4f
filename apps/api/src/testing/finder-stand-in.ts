export const FINDER_KEYS = { apiKey: 'finder-key', apiSecret: 'finder-secret' };
/** The one agent whom it knows at first. */
export const BUSINESS_EMAIL = 'agent@firm.example.com';
export const PERMIT_LINK = 'https://permits.example.com/0712345';

export const pageOf = (items, page = 1, size = 50) => items.slice((page - 1) * size, page * size);

const paged = (name, items, { page, perPage = 50 }) => [
  200,
  {
    [name]: pageOf(items, page, perPage),
    pagination: { totalPages: Math.ceil(items.length / perPage) },
  },
];

const place = (id, ...names) => ({
  id,
  name: names.at(-1),
  tree: names.map((name, depth) => ({ id: depth === names.length - 1 ? id : depth, name })),
});

export const newFinder = () => ({
  scopes: ['leads:read', 'users:read', 'listings:read', 'listings:full_access'],
  users: [{ id: 1, email: BUSINESS_EMAIL, status: 'active', publicProfile: { id: 77 } }],
  places: [
    place(49, 'Dubai', 'Dubai Marina Mall'),
    place(50, 'Dubai', 'Dubai Marina'),
    place(60, 'Dubai', 'Business Bay', 'Bay Tower'),
    place(61, 'Dubai', 'Dubai Marina', 'Bay Tower'),
    place(62, 'Dubai', 'Uptown Mirdiff', 'Ghoroob'),
    place(70, 'Dubai', 'DIFC'),
    place(71, 'Dubai', 'Dubai Land'),
    place(80, 'Abu Dhabi', 'Al Reem Island'),
    place(81, 'Al Ain', 'Al Jimi'),
  ],
  permits: {
    '0712345': {
      expiresAt: '2099-06-30T10:00:00Z',
      validationURL: PERMIT_LINK,
      property: {
        listingType: 'Unit',
        saleType: '',
        value: 1_850_000,
        locationName: 'Marsa Dubai',
      },
    },
  },
  webhooks: [],
  /** For how many calls a new listing is not ready. */
  lag: 0,
});

const HOUSES = ['villa', 'townhouse', 'bungalow'];
const STRAY = /[^\p{ASCII}\p{L}\p{M}\p{Nd}،؛؟]|<\w+>/u;

/** Each rule of the portal's that a request breaks. */
function faultsOf(portal, body) {
  const { compliance, uaeEmirate, type, price, projectStatus = '' } = body;
  const location = portal.places.find(({ id }) => id === body.location.id);
  const isAbuDhabi = uaeEmirate === 'abu_dhabi';
  const permit =
    compliance?.type === 'rera' &&
    portal.permits[compliance.listingAdvertisementNumber.split('#')[0]];
  const { listingType, saleType, value } = permit?.property ?? {};
  return Object.entries({
    location: !location,
    text: [body.title, body.description].flatMap(Object.values).some((text) => STRAY.test(text)),
    photo: body.media.images.some(({ original }) => !/^https:\/\/[!-~]+$/.test(original.url)),
    downpayment: price.type === 'sale' && !Number.isInteger(price.downpayment),
    builtUpArea: HOUSES.includes(type) && !Number.isInteger(body.builtUpArea),
    compliance: !compliance && uaeEmirate !== 'northern_emirates' && location?.name !== 'DIFC',
    authority: compliance && (compliance.type === 'adrec') !== isAbuDhabi,
    broker:
      isAbuDhabi &&
      !compliance?.listingAdvertisementNumber.endsWith(`#${compliance.issuingClientLicenseNumber}`),
    permit: permit === undefined || permit?.expiresAt < new Date().toISOString(),
    permitType: listingType && (listingType === 'Villa') !== HOUSES.includes(type),
    permitSale: saleType && (saleType === 'Primary') !== projectStatus.endsWith('_primary'),
    permitPrice: value && value !== price.amounts[price.type],
  }).flatMap(([pointer, isBroken]) => (isBroken ? { pointer } : []));
}

function scopeOf({ route, body }) {
  if (route === 'POST /webhooks')
    return body.eventId.startsWith('lead.') ? 'leads:read' : 'listings:read';
  const [, method, resource] = /^(\w+) \/(\w+)/.exec(route);
  if (resource === 'listings' && method !== 'GET') return 'listings:full_access';
  return /^(leads|users|listings)$/.test(resource) ? `${resource}:read` : null;
}

function onListing(portal, listing, action, body) {
  if (!listing || portal.notReady-- > 0) return [404, { title: 'Not found' }];
  if (listing.state.stage === 'archived') return [409, { title: 'Archived' }];
  if (action === 'publish')
    return [200, Object.assign(listing.state, { type: 'pending_publishing' })];
  if (action === 'unpublish')
    return [200, (listing.state = { stage: 'draft', type: 'unpublished' })];
  // An update replaces the whole listing.
  const { id, state } = listing;
  return [200, (portal.listings[portal.listings.indexOf(listing)] = { ...body, id, state })];
}

/** Property Finder's API. Unlike the real one, it takes a reference that is in use, so that a second create shows. */
export function finder(portal, call) {
  const { route, query, body, token } = call;
  if (route === 'POST /auth/token') {
    if (body.apiKey !== FINDER_KEYS.apiKey || body.apiSecret !== FINDER_KEYS.apiSecret)
      return [401, {}];
    portal.token = `token-${portal.calls.length}`;
    return [200, { accessToken: portal.token, expiresIn: 1800, tokenType: 'Bearer' }];
  }
  if (token !== portal.token) return [401, { title: 'Unauthorized' }];
  if (scopeOf(call) && !portal.scopes.includes(scopeOf(call))) return [403, { title: 'Forbidden' }];
  const errors = body?.location ? faultsOf(portal, body) : [];
  if (errors.length > 0) return [422, { detail: 'Invalid', errors }];

  const [, id, action] = /^\w+ \/listings\/(\w+)\/?(\w*)$/.exec(route) ?? [];
  if (id)
    return onListing(
      portal,
      portal.listings.find((each) => each.id === id),
      action,
      body,
    );
  const [, number, licence] = /^GET \/compliances\/(\w+)\/(\w+)$/.exec(route) ?? [];
  if (number)
    return portal.permits[number] && licence === '1213'
      ? [200, { data: [portal.permits[number]] }]
      : [404, {}];

  switch (route) {
    case 'GET /leads':
      if (query.perPage > 50) return [400, { detail: 'perPage' }];
      return paged(
        'data',
        portal.leads.finder.filter(({ createdAt }) => createdAt >= query.createdAtFrom),
        query,
      );
    case 'GET /users':
      return paged('data', portal.users, query);
    case 'GET /locations': {
      const isAsked = ({ id, name }) =>
        id === Number(query['filter[id]']) || name.includes(query.search);
      return [200, { data: portal.places.filter(isAsked) }];
    }
    case 'GET /listings': {
      const [ids, reference] = [query['filter[ids]'], query['filter[reference]']];
      const isAsked = (each) =>
        (!ids && !reference) || each.id === ids || each.reference === reference;
      const list =
        query.archived === 'true' ? 'archived' : query.draft === 'true' ? 'draft' : 'live';
      const isListed = ({ state }) => state.stage.replace('takendown', 'draft') === list;
      return portal.notReady > 0 && portal.notReady--
        ? paged('results', [], query)
        : paged('results', portal.listings.filter(isAsked).filter(isListed), query);
    }
    case 'POST /listings':
      if (
        portal.listings.some(
          ({ reference, state }) => reference === body.reference && state.stage === 'archived',
        )
      )
        return [409, { detail: 'The reference is in use' }];
      portal.notReady = portal.lag;
      portal.listings.push({
        ...body,
        id: `L${portal.listings.length}`,
        state: { stage: 'draft', type: 'draft' },
      });
      return [200, portal.listings.at(-1)];
    case 'GET /webhooks':
      return [200, { data: portal.webhooks }];
    case 'POST /webhooks':
      portal.secret = body.secret;
      portal.webhooks.push({ eventId: body.eventId, url: body.callbackUrl });
      return [201, {}];
  }
  return [404, {}];
}
