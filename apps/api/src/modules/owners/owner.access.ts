import { DEALERS as roles } from '../../testing/test-deals';
import { fileForm } from '../../testing/test-files';
import { addPublicListing } from '../../testing/test-listings';

const ofListing = (path, body?) => ({
  roles,
  stranger: 'agent2',
  prepare: async (site) => ({
    url: `/api/property/${(await addPublicListing(site)).id}/${path}`,
    body,
  }),
});

let units = 0;

const ofUnit = (path, body?) => ({
  roles,
  stranger: 'agent2',
  async prepare(site) {
    const file = `Owner,Phone,Building,Unit\nTest Owner,0501230077,Quay Tower,${++units}`;
    await site.call(
      'agent',
      'POST /api/imports/leads',
      fileForm(file, 'owners.csv', 'text/csv', { kind: 'owners' }),
    );
    const { id } = await site.db
      .selectFrom('units')
      .select('id')
      .orderBy('id', 'desc')
      .executeTakeFirst();
    return { url: `/api/units/${id}${path}`, body };
  },
});

export const ownerAccess = {
  'PUT /api/units/{id}': ofUnit('', { building: 'Creek Tower' }),
  'DELETE /api/units/{id}': ofUnit(''),
  'POST /api/units/{id}/listing': ofUnit('/listing', { purpose: 'buy', amount: 900_000 }),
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
