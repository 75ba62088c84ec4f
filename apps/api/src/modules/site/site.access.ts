export const siteAccess = {
  'GET /api/health': 'public',
  'GET /api/site': 'public',
};
