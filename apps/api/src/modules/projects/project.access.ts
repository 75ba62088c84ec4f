import { addProject, LISTING } from '../../testing/test-listings';
import { EVERY_ROLE } from '../../testing/test-site';

const unapproved = (path) => ({
  roles: ['developer', 'admin', 'agent', 'agency'],
  stranger: 'developer2',
  prepare: async (site) => ({ url: `${path}/${await addProject(site, { statusId: 8 })}` }),
});

const pending = (path, roles, body?) => ({
  roles,
  stranger: roles.includes('developer') && 'developer2',
  prepare: async (site) => ({ url: `${path}/${await addProject(site, { statusId: 8 })}`, body }),
});

export const projectAccess = {
  'GET /api/project/submissions': { roles: ['developer', 'admin'] },
  'GET /api/project/submissions/{id}': pending('/api/project/submissions', ['developer', 'admin']),
  'POST /api/project': { roles: ['developer'], prepare: () => ({ body: LISTING }) },
  'PUT /api/project/{id}': pending('/api/project', ['developer'], LISTING),
  'PUT /api/project/approve/{id}': pending('/api/project/approve', ['admin'], { version: 1 }),
  'PUT /api/project/reject/{id}': pending('/api/project/reject', ['admin'], {
    version: 1,
    reason: 'No permit.',
  }),
  'PUT /api/project/withdrawal/{id}': {
    roles: ['developer', 'admin'],
    stranger: 'developer2',
    prepare: async (site) => ({
      url: `/api/project/withdrawal/${await addProject(site)}`,
      body: { isWithdrawn: true, version: 1 },
    }),
  },
  'GET /api/project/search': { roles: EVERY_ROLE },
  'GET /api/project/{id}': unapproved('/api/project'),
  'GET /api/locationHighlights/project/{id}': unapproved('/api/locationHighlights/project'),
  'GET /api/auth/accounts/get': {
    roles: EVERY_ROLE,
    prepare: () => ({ url: '/api/auth/accounts/get?roleId=3' }),
  },
};
