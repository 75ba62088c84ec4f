import { addListing } from '../../testing/test-listings';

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
  'GET /api/portals/feeds/{token}/listings.xml': 'public',
  'GET /api/portals/photos/{file}/photo.jpg': 'public',
  'POST /api/portals/hooks/{hookId}/{kind}': 'public',
};
