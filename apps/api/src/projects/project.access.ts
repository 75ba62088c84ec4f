import { addProject } from '../testing/test-listings';
import { EVERY_ROLE } from '../testing/test-site';

const unapproved = (path) => ({
  roles: ['developer', 'admin', 'agent', 'agency'],
  stranger: 'developer2',
  prepare: async (site) => ({ url: `${path}/${await addProject(site, { statusId: 8 })}` }),
});

export const projectAccess = {
  'GET /api/project/search': { roles: EVERY_ROLE },
  'GET /api/project/{id}': unapproved('/api/project'),
  'GET /api/locationHighlights/project/{id}': unapproved('/api/locationHighlights/project'),
  'GET /api/auth/accounts/get': {
    roles: EVERY_ROLE,
    prepare: () => ({ url: '/api/auth/accounts/get?roleId=3' }),
  },
};
