import { EVERY_ROLE } from '../testing/test-site';

export const profileAccess = {
  'GET /api/profile': { roles: EVERY_ROLE },
  'PUT /api/profile': { roles: EVERY_ROLE, prepare: () => ({ body: { themePreference: 'dark' } }) },
};
