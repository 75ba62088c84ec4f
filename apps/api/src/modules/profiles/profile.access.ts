import { EVERY_ROLE } from '../../testing/test-site';

export const profileAccess = {
  'GET /api/profile': { roles: EVERY_ROLE },
  'PUT /api/profile': { roles: EVERY_ROLE, prepare: () => ({ body: { themePreference: 'dark' } }) },
  'GET /api/auth/common/language/search': { roles: EVERY_ROLE },
  'GET /api/auth/common/nationality/search': { roles: EVERY_ROLE },
  'GET /api/auth/common/service_area/search': { roles: EVERY_ROLE },
  'GET /api/auth/common/user-details/{id}': {
    roles: EVERY_ROLE,
    prepare: (site) => ({ url: `/api/auth/common/user-details/${site.ids.agent2}` }),
  },
};
