import { DEALERS as roles } from '../../testing/test-deals';
import { addPublicListing } from '../../testing/test-listings';

const ofListing = (path, body?) => ({
  roles,
  stranger: 'agent2',
  prepare: async (site) => ({
    url: `/api/property/${(await addPublicListing(site)).id}/${path}`,
    body,
  }),
});

export const ownerAccess = {
  'GET /api/private-details': { roles },
  'GET /api/property/{id}/private': ofListing('private'),
  'PUT /api/property/{id}/private': ofListing('private', { ownerName: 'Test Owner' }),
  'GET /api/property/{id}/report': ofListing('report'),
  'PUT /api/property/{id}/report/link': ofListing('report/link'),
  'DELETE /api/property/{id}/report/link': ofListing('report/link'),
  'POST /api/property/{id}/report/proposal': ofListing('report/proposal', { amount: 1_700_000 }),
  'DELETE /api/property/{id}/report/proposal': ofListing('report/proposal'),
  'GET /api/links/report': 'public',
  'PUT /api/links/report/proposals/{id}': 'public',
};
