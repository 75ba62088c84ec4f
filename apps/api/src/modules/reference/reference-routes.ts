import { categoriesOf, findReference, type ReferenceListName } from '@agent-panel/domain/core';
import {
  idParams,
  MAX_PAGE_SIZE,
  pageOf,
  pageSize,
  referenceItem,
  searchQuery,
  wholeNumber,
} from '@agent-panel/validation/core';
import * as z from 'zod';
import { notFound } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { searchReferenceList } from './reference-store';

const PAGED_LISTS: [string, ReferenceListName][] = [
  ['/api/areas/search', 'areas'],
  ['/api/amenities/search', 'amenities'],
  ['/api/constructionStatus/search', 'constructionStatuses'],
  ['/api/propertyFurnishingStatus/search', 'furnishingStatuses'],
  ['/api/locationHighlightsType/search', 'highlightTypes'],
];

const PLAIN_LISTS: [string, ReferenceListName][] = [
  ['/api/property/offering-types', 'offeringTypes'],
  ['/api/property/sale-types', 'saleTypes'],
];

/** A picker asks without a size, and needs the whole list. */
const wholeListQuery = searchQuery.extend({ size: pageSize.default(MAX_PAGE_SIZE) });

/** There are more communities than an ordinary page holds. */
const MOST_AREAS = 2000;
const allAreasQuery = searchQuery.extend({
  size: z.coerce
    .number('Size must be a number.')
    .pipe(wholeNumber('Size', 1, MOST_AREAS))
    .default(MOST_AREAS),
});

const typeWithCategories = referenceItem.extend({ propertyCategoryList: z.array(referenceItem) });

export const referenceRoutes: Routes = async (app) => {
  const tags = ['Reference lists'];
  const config = { access: 'public' } as const;

  for (const [url, list] of PAGED_LISTS) {
    app.get(
      url,
      {
        config,
        schema: {
          tags,
          querystring: list === 'areas' ? allAreasQuery : wholeListQuery,
          response: { 200: pageOf(referenceItem) },
        },
      },
      (request) => searchReferenceList(app.db, list, request.query),
    );
  }

  for (const [url, list] of PLAIN_LISTS) {
    app.get(
      url,
      { config, schema: { tags, response: { 200: z.array(referenceItem) } } },
      async () => {
        const { content } = await searchReferenceList(app.db, list, wholeListQuery.parse({}));
        return content;
      },
    );
  }

  app.get(
    '/api/property/propertyTypes/:id/with-category',
    { config, schema: { tags, params: idParams, response: { 200: typeWithCategories } } },
    async ({ params }) => {
      const type = findReference('propertyTypes', params.id);
      if (!type) throw notFound('Property type');
      return { ...type, propertyCategoryList: categoriesOf(type.id) };
    },
  );
};
