export const teamAccess = {
  'GET /api/agency/team': { roles: ['agency'] },
  'GET /api/agency/invitations': { roles: ['agency'] },
  'POST /api/agency/invitations': {
    roles: ['agency'],
    async prepare(site) {
      await site.addAccount('invited', 5);
      return { body: { email: 'invited@example.com' } };
    },
  },
};
