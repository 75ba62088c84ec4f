import { addListing } from '../../testing/test-listings';
import { connectStandIn } from '../../testing/test-portals';

const roles = ['agent', 'agency'];
const connection = '/api/agency/portals/connections/bayut';
const keys = { apiKey: 'a-key' };

const connected = (url) => async (site) => {
  await site.call('agent', `PUT ${connection}`, keys);
  return { url };
};

const ofListing = (bodyFor) => ({
  roles,
  stranger: 'agent2',
  prepare: async (site) => ({ body: bodyFor([(await addListing(site)).id]) }),
});

const atFinder = (url) => async (site) => {
  await connectStandIn(site);
  return { url };
};

const atListing = (path, body?) => ({
  roles,
  stranger: 'agent2',
  async prepare(site) {
    await connectStandIn(site);
    return { url: `/api/portals/listings/${(await addListing(site)).id}/${path}`, body };
  },
});

export const portalsAccess = {
  'GET /api/agency/portals': { roles },
  'PUT /api/agency/portals/defaults': { roles, prepare: () => ({ body: { portals: [] } }) },
  'POST /api/agency/portals/feeds/{feed}/renew': {
    roles,
    prepare: () => ({ url: '/api/agency/portals/feeds/bayut/renew' }),
  },
  'PUT /api/agency/portals/connections/{kind}': {
    roles,
    prepare: () => ({ url: connection, body: keys }),
  },
  'DELETE /api/agency/portals/connections/{kind}': {
    roles,
    stranger: 'agent2',
    prepare: connected(connection),
  },
  'POST /api/agency/portals/connections/{kind}/test': {
    roles,
    prepare: connected(`${connection}/test`),
  },
  'GET /api/portals/listings': { roles },
  'POST /api/portals/listings/find': ofListing((listingIds) => ({ listingIds })),
  'PUT /api/portals/ticks': ofListing((listings) => ({ listings, portals: { bayut: true } })),
  'GET /api/portals/causes': { roles },
  'GET /api/portals/places': { roles, prepare: atFinder('/api/portals/places?q=Marina') },
  'PUT /api/portals/listings/{id}/place': atListing('place', { id: 50 }),
  'PUT /api/portals/listings/{id}/replacement': atListing('replacement'),
  'GET /api/agency/portals/live-listings.xml': {
    roles,
    prepare: atFinder('/api/agency/portals/live-listings.xml'),
  },
  'GET /api/portals/feeds/{token}/listings.xml': 'public',
  'GET /api/portals/photos/{file}/photo.jpg': 'public',
  'GET /api/portals/hooks/{hookId}/meta': 'public',
  'POST /api/portals/hooks/{hookId}/{kind}': 'public',
};
