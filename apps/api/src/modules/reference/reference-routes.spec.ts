import { REFERENCE_LISTS } from '@agent-panel/domain/core';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

it.each([
  ['/api/areas/search', 'areas'],
  ['/api/amenities/search', 'amenities'],
  ['/api/constructionStatus/search', 'constructionStatuses'],
  ['/api/propertyFurnishingStatus/search', 'furnishingStatuses'],
  ['/api/locationHighlightsType/search', 'highlightTypes'],
  ['/api/property/offering-types', 'offeringTypes'],
  ['/api/property/sale-types', 'saleTypes'],
])('serves at %s the whole list that forms fall back on', async (url, list) => {
  const { body } = await site.call(null, `GET ${url}`);
  expect(body.content ?? body).toMatchObject(
    REFERENCE_LISTS[list].map(({ id, name }) => ({ id, name })),
  );
});

it('gives each property type its own categories', async () => {
  const firstOf = async (id) =>
    (await site.call(null, `GET /api/property/propertyTypes/${id}/with-category`)).body
      .propertyCategoryList?.[0];
  expect([await firstOf(1), await firstOf(2), await firstOf(3)]).toEqual([
    { id: 8, name: 'Office' },
    { id: 1, name: 'Apartment' },
    undefined,
  ]);
});
