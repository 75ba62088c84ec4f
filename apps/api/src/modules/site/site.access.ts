export const siteAccess = {
  'GET /api/site/app-manifest': 'public',
  'GET /api/health': 'public',
  'GET /api/health/proxy': 'public',
  'GET /api/site': 'public',
};
