let count = 0;
const newArea = () => ({
  name: `Dune Gardens ${++count}`,
  emirate: 'Ajman',
  latitude: 25.4,
  longitude: 55.5,
});
const newSpelling = () => ({ areaId: 3, text: `Bizbay ${++count}` });
const urlOfNew = async (site, base, body) =>
  `${base}/${(await site.call('admin', `POST ${base}`, body)).body.id}`;
const roles = ['admin'];

export const referenceAccess = {
  'GET /api/areas/added': 'public',
  'POST /api/admin/areas': { roles, prepare: () => ({ body: newArea() }) },
  'PUT /api/admin/areas/{id}': {
    roles,
    prepare: async (site) => ({
      url: await urlOfNew(site, '/api/admin/areas', newArea()),
      body: newArea(),
    }),
  },
  'DELETE /api/admin/areas/{id}': {
    roles,
    prepare: async (site) => ({ url: await urlOfNew(site, '/api/admin/areas', newArea()) }),
  },
  'POST /api/admin/area-spellings': { roles, prepare: () => ({ body: newSpelling() }) },
  'DELETE /api/admin/area-spellings/{id}': {
    roles,
    prepare: async (site) => ({
      url: await urlOfNew(site, '/api/admin/area-spellings', newSpelling()),
    }),
  },
  'GET /api/amenities/search': 'public',
  'GET /api/areas/search': 'public',
  'GET /api/constructionStatus/search': 'public',
  'GET /api/locationHighlightsType/search': 'public',
  'GET /api/property/offering-types': 'public',
  'GET /api/property/propertyTypes/{id}/with-category': 'public',
  'GET /api/property/sale-types': 'public',
  'GET /api/propertyFurnishingStatus/search': 'public',
};
