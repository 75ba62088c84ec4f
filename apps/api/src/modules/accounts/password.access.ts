import { PASSWORD } from '../../testing/test-site';

export const passwordAccess = {
  'PUT /api/auth/password': {
    roles: ['agency', 'agent', 'admin', 'developer'],
    prepare: () => ({ body: { currentPassword: PASSWORD, newPassword: PASSWORD } }),
  },
};
