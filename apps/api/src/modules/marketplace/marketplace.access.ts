import { addListing, addPublicListing } from '../../testing/test-listings';

const REVIEW = { authorName: 'Test Client', rating: 5, review: 'Quick to answer.' };

export const marketplaceAccess = {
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
