import { addMember } from '../../testing/test-firms';

const roles = ['agency'];
const PERIOD = 'from=2027-01-01&to=2027-01-31';
let members = 0;

export const meetingAccess = {
  'GET /api/agency/meeting': { roles, prepare: () => ({ url: `/api/agency/meeting?${PERIOD}` }) },
  'GET /api/agency/meeting/list': {
    roles,
    prepare: () => ({ url: `/api/agency/meeting/list?figure=leads&${PERIOD}` }),
  },
  'PUT /api/agency/spend': {
    roles,
    prepare: () => ({ body: { month: '2027-01', source: 'bayut', amount: 100 } }),
  },
  'PUT /api/agency/targets': {
    roles,
    stranger: 'agency2',
    async prepare(site) {
      const name = `aiming-${(members += 1)}`;
      await addMember(site, name);
      return { body: { month: '2027-01', memberId: site.ids[name], amount: 100 } };
    },
  },
};
