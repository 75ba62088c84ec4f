import { addInquiry } from '../testing/test-inquiries';
import { EVERY_ROLE } from '../testing/test-site';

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

export const inquiryAccess = {
  'POST /api/enquiries': 'public',
  'GET /api/enquiries': { roles: EVERY_ROLE },
  'GET /api/enquiries/search': { roles: EVERY_ROLE },
  'GET /api/enquiries/agent/{id}': scope('agent'),
  'GET /api/enquiries/agency/{id}': scope('agency'),
  'GET /api/enquiries/developer/{id}': scope('developer'),
  'GET /api/enquiries/{id}': own(''),
  'PATCH /api/enquiries/{id}': own('', { status: 'CLOSED' }),
  'PATCH /api/enquiries/note/{id}': own('note/', { note: 'Called back.' }),
};
