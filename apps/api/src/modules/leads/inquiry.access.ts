import { addInquiry, addLead, INQUIRY, LEAD } from '../../testing/test-inquiries';
import { addPublicListing } from '../../testing/test-listings';
import { EVERY_ROLE } from '../../testing/test-site';

const WORKERS = ['agent', 'admin', 'agency'];

const scope = (role) => ({
  roles: [role, 'admin'],
  stranger: `${role}2`,
  prepare: (site) => ({ url: `/api/enquiries/${role}/${site.ids[role]}` }),
});

const own = (path, body) => ({
  roles: EVERY_ROLE,
  stranger: 'agent2',
  prepare: async (site) => ({ url: `/api/enquiries/${path}${await addInquiry(site)}`, body }),
});

const VIEWING = { startsAt: '2027-06-05T10:00:00Z' };

const ofLead = (path, body) => ({
  roles: EVERY_ROLE,
  stranger: 'agent2',
  prepare: async (site) => ({ url: `/api/enquiries/${await addLead(site)}/${path}`, body }),
});

const ofViewing = (path, body) => ({
  roles: EVERY_ROLE,
  stranger: 'agent2',
  async prepare(site) {
    const route = `POST /api/enquiries/${await addLead(site)}/viewings`;
    const { id } = (await site.call('agent', route, VIEWING)).body;
    return { url: `/api/viewings/${id}${path}`, body };
  },
});

export const inquiryAccess = {
  'POST /api/enquiries/leads': { roles: ['agent'], prepare: () => ({ body: LEAD }) },
  'GET /api/enquiries/same-contact': { roles: EVERY_ROLE },
  'GET /api/enquiries/sources': { roles: EVERY_ROLE },
  'PUT /api/enquiries/sources': {
    roles: ['agent', 'agency'],
    prepare: () => ({ body: { sources: [] } }),
  },
  'GET /api/enquiries/viewings': { roles: EVERY_ROLE },
  'GET /api/enquiries/weekly': { roles: EVERY_ROLE },
  'GET /api/enquiries/export-csv': { roles: EVERY_ROLE },
  'GET /api/enquiries/{id}/activity': ofLead('activity'),
  'PUT /api/enquiries/{id}/details': { ...ofLead('details', LEAD), roles: ['agent'] },
  'PATCH /api/enquiries/{id}/details': { ...ofLead('details', { name: 'Sam' }), roles: ['agent'] },
  'POST /api/enquiries/{id}/contacts': {
    ...ofLead('contacts', { kind: 'called' }),
    roles: WORKERS,
  },
  'POST /api/enquiries/read-message': {
    roles: ['agent'],
    prepare: () => ({ body: { text: 'Hello' } }),
  },
  'POST /api/enquiries/{id}/viewings': { ...ofLead('viewings', VIEWING), roles: WORKERS },
  'PUT /api/enquiries/{id}/heat': { ...ofLead('heat', { heat: 'hot' }), roles: WORKERS },
  'POST /api/enquiries/{id}/viewing-runs': {
    roles: WORKERS,
    stranger: 'agent2',
    prepare: async (site) => ({
      url: `/api/enquiries/${await addLead(site)}/viewing-runs`,
      body: { ...VIEWING, listingIds: [(await addPublicListing(site)).id] },
    }),
  },
  'PATCH /api/enquiries/follow-up/{id}': {
    ...own('follow-up/', { followUpAt: null }),
    roles: WORKERS,
  },
  'PUT /api/viewings/{id}': { ...ofViewing('', VIEWING), roles: WORKERS },
  'POST /api/viewings/{id}/cancel': { ...ofViewing('/cancel'), roles: WORKERS },
  'GET /api/viewings/{id}/calendar': ofViewing('/calendar'),
  'POST /api/enquiries': {
    isPublic: true,
    prepare: async (site) => ({
      body: { ...INQUIRY, propertyId: (await addPublicListing(site)).id },
    }),
  },
  'GET /api/enquiries': { roles: EVERY_ROLE },
  'GET /api/enquiries/search': { roles: EVERY_ROLE },
  'GET /api/enquiries/agent/{id}': scope('agent'),
  'GET /api/enquiries/agency/{id}': scope('agency'),
  'GET /api/enquiries/developer/{id}': scope('developer'),
  'GET /api/enquiries/{id}': own(''),
  'PATCH /api/enquiries/{id}': { ...own('', { status: 'CLOSED' }), roles: WORKERS },
  'PATCH /api/enquiries/note/{id}': own('note/', { note: 'Called back.' }),
};
