import { addClient, addDeal, moveDeal, succeed } from '../../testing/test-deals';
import { addMember } from '../../testing/test-firms';

const managers = { roles: ['agency'] };
const ofPerson = { ...managers, prepare: () => ({ body: { phone: '050 000 0000' } }) };

export const privacyAccess = {
  'POST /api/agency/people/find': ofPerson,
  'POST /api/agency/people/export': ofPerson,
  'POST /api/agency/people/erase': ofPerson,
  'GET /api/agency/locked-files': managers,
  'GET /api/agency/locked-files/{id}': {
    ...managers,
    stranger: 'agency2',
    async prepare(site) {
      const phone = '050 999 0001';
      await addMember(site, 'winner');
      const inquiryId = await addClient(site, { phone }, 'winner');
      await moveDeal(site, await addDeal(site, { inquiryId }, 'winner'), 'won', {}, 'winner');
      await succeed(site, 'agency', 'POST /api/agency/people/erase', { phone });
      const { content } = await succeed(site, 'agency', 'GET /api/agency/locked-files');
      return { url: `/api/agency/locked-files/${content[0].id}` };
    },
  },
};
