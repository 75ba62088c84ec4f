export const referenceAccess = {
  'GET /api/amenities/search': 'public',
  'GET /api/areas/search': 'public',
  'GET /api/constructionStatus/search': 'public',
  'GET /api/locationHighlightsType/search': 'public',
  'GET /api/property/offering-types': 'public',
  'GET /api/property/propertyTypes/{id}/with-category': 'public',
  'GET /api/property/sale-types': 'public',
  'GET /api/propertyFurnishingStatus/search': 'public',
};
