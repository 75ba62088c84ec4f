import { addListing, addProject, addPublicListing } from '../../testing/test-listings';

const REVIEW = { authorName: 'Test Client', rating: 5, review: 'Quick to answer.' };

const VISITOR = {
  name: 'Test Visitor',
  email: 'visitor@example.com',
  phone: '050 123 4567',
  message: 'Hello',
};

const frontOf = (site) => `/api/admin/agencies/${site.ids.agency2}/front`;
const showFront = (site) => site.call('admin', `PUT ${frontOf(site)}`, { isShown: true });

export const marketplaceAccess = {
  'GET /api/public/firm': 'public',
  'GET /api/public/firm/team': 'public',
  'POST /api/public/firm/owners': {
    isPublic: true,
    async prepare(site) {
      await showFront(site);
      return { body: { ...VISITOR, purpose: 'sell', building: 'Marina Gate' } };
    },
  },
  'GET /api/public/projects/{id}': 'public',
  'POST /api/public/projects/{id}/enquiries': {
    isPublic: true,
    async prepare(site) {
      await showFront(site);
      return { url: `/api/public/projects/${await addProject(site)}/enquiries`, body: VISITOR };
    },
  },
  'GET /api/admin/agencies/{id}/front': {
    roles: ['admin'],
    prepare: (site) => ({ url: frontOf(site) }),
  },
  'PUT /api/admin/agencies/{id}/front': {
    roles: ['admin'],
    prepare: (site) => ({ url: frontOf(site), body: { isShown: false } }),
  },
  'GET /api/public/properties': 'public',
  'GET /api/property/{id}/advert': {
    roles: ['agent', 'agency'],
    stranger: 'agent2',
    prepare: async (site) => ({ url: `/api/property/${(await addListing(site)).id}/advert` }),
  },
  'GET /api/public/map': 'public',
  'GET /api/public/properties/{id}/similar': 'public',
  'GET /api/public/properties/{id}': 'public',
  'GET /api/public/properties/{id}/photos/{name}': 'public',
  'POST /api/public/properties/{id}/views': 'public',
  'GET /api/public/agents/{id}': 'public',
  'GET /api/public/agents/{id}/reviews': 'public',
  'POST /api/public/agents/{id}/reviews': {
    isPublic: true,
    async prepare(site) {
      await addPublicListing(site);
      return { url: `/api/public/agents/${site.ids.agent}/reviews`, body: REVIEW };
    },
  },
};
