export const brandAccess = {
  'PUT /api/admin/brand': { roles: ['admin'], prepare: () => ({ body: {} }) },
};
