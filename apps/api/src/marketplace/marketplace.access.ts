export const marketplaceAccess = {
  'GET /api/public/properties': 'public',
  'GET /api/public/properties/{id}': 'public',
  'POST /api/public/properties/{id}/views': 'public',
  'GET /api/public/agents/{id}': 'public',
  'GET /api/public/agents/{id}/reviews': 'public',
  'POST /api/public/agents/{id}/reviews': 'public',
};
