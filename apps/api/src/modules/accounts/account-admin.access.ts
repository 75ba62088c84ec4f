import { PASSWORD } from '../../testing/test-site';

const ofNewAccount = (action, body) => ({
  roles: ['admin'],
  prepare: async (site) => ({
    url: `/api/admin/accounts/${await site.addAccount(`for-${action}`, 5)}/${action}`,
    body,
  }),
});

export const accountAdminAccess = {
  'GET /api/admin/accounts': { roles: ['admin'] },
  'POST /api/admin/accounts': {
    roles: ['admin'],
    prepare: () => ({
      body: { email: 'created@example.com', name: 'Created', roleId: 5, password: PASSWORD },
    }),
  },
  'PUT /api/admin/accounts/{id}/active': ofNewAccount('active', { isActive: false }),
  'PUT /api/admin/accounts/{id}/password': ofNewAccount('password', { password: PASSWORD }),
};
