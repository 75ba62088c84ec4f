import {
  addListing,
  addProjectListing,
  addPublicListing,
  LISTING,
} from '../../testing/test-listings';
import { EVERY_ROLE } from '../../testing/test-site';

const on = (add, path, body) => async (site) => ({
  url: `/api/property/${path}${(await add(site)).id}`,
  body,
});

const several = (change) => async (site) => ({
  body: { listings: [{ id: (await addListing(site)).id, ...change }] },
});

const NONE = { search: 'id==0' };
const REASON = { reason: 'The price is wrong.' };

const ofRun = {
  roles: ['developer', 'admin'],
  stranger: 'developer2',
  async prepare(site) {
    const { body } = await site.call('developer', 'POST /api/property/approve-all', NONE);
    return { url: `/api/property/approve-all/${body.id}` };
  },
};

export const listingAccess = {
  'GET /api/property/search': { roles: EVERY_ROLE },
  'GET /api/property/mine': { roles: ['agent'] },
  'GET /api/agency/stock': { roles: ['agency'] },
  'GET /api/agency/stock/export-csv': { roles: ['agency'] },
  'PUT /api/property/prices': {
    roles: ['agent', 'agency'],
    stranger: 'agent2',
    prepare: several({ amount: 5 }),
  },
  'PUT /api/property/availability': {
    roles: ['agent', 'agency'],
    stranger: 'agent2',
    prepare: several({ availability: 'sold' }),
  },
  'GET /api/property/counts': { roles: ['agent'] },
  'GET /api/property/{id}': {
    roles: ['agent', 'admin'],
    stranger: 'agent2',
    hidesRecord: true,
    prepare: on(addListing, ''),
  },
  'GET /api/property/{id}/history': {
    roles: EVERY_ROLE,
    stranger: 'agent2',
    prepare: async (site) => ({
      url: `/api/property/${(await addPublicListing(site)).id}/history`,
    }),
  },
  'GET /api/property/{id}/changes': {
    roles: EVERY_ROLE,
    stranger: 'agent2',
    prepare: async (site) => ({
      url: `/api/property/${(await addPublicListing(site)).id}/changes`,
    }),
  },
  'DELETE /api/property/{id}/pending-edit': {
    roles: ['agent', 'agency'],
    stranger: 'agent2',
    prepare: async (site) => ({
      url: `/api/property/${(await addPublicListing(site)).id}/pending-edit`,
    }),
  },
  'POST /api/property': { roles: ['agent'], prepare: () => ({ body: LISTING }) },
  'PUT /api/property': {
    roles: ['agent', 'agency'],
    stranger: 'agent2',
    prepare: async (site) => ({ body: await addListing(site) }),
  },
  'PUT /api/property/availability/{id}': {
    roles: ['agent', 'agency'],
    stranger: 'agent2',
    prepare: on(addPublicListing, 'availability/', { availability: 'sold' }),
  },
  'DELETE /api/property/{id}': {
    roles: ['agent', 'agency'],
    stranger: 'agent2',
    prepare: on(addListing, ''),
  },
  'GET /api/property/queue-sources': { roles: ['admin', 'developer'] },
  'POST /api/property/approve-all': {
    roles: ['admin', 'developer'],
    prepare: () => ({ body: NONE }),
  },
  'GET /api/property/approve-all/{id}': ofRun,
  'DELETE /api/property/approve-all/{id}': ofRun,
  'PUT /api/property/approve-several': {
    roles: ['admin', 'developer'],
    prepare: several({ version: 1 }),
  },
  'PUT /api/property/status/{id}': {
    roles: ['admin'],
    prepare: on(addListing, 'status/', { id: 1 }),
  },
  'PUT /api/property/reject/{id}': { roles: ['admin'], prepare: on(addListing, 'reject/', REASON) },
  'PUT /api/property/developer/approve/{id}': {
    roles: ['developer'],
    stranger: 'developer2',
    prepare: on(addProjectListing, 'developer/approve/'),
  },
  'PUT /api/property/developer/reject/{id}': {
    roles: ['developer'],
    stranger: 'developer2',
    prepare: on(addProjectListing, 'developer/reject/', REASON),
  },
};
