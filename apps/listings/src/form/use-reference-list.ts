import { callTo } from '@agent-panel/api-client';
import {
  categoriesOf,
  findArea,
  LISTING_DEFAULTS,
  REFERENCE_LISTS,
  type ReferenceItem,
} from '@agent-panel/domain/core';
import { useAddedPlacesQuery, useReferenceListQuery } from '../listings-api';

const LIST_ROUTES = {
  areas: 'GET /api/areas/search',
  amenities: 'GET /api/amenities/search',
  constructionStatuses: 'GET /api/constructionStatus/search',
  furnishingStatuses: 'GET /api/propertyFurnishingStatus/search',
  highlightTypes: 'GET /api/locationHighlightsType/search',
  offeringTypes: 'GET /api/property/offering-types',
  saleTypes: 'GET /api/property/sale-types',
} as const;

export interface ReferenceList {
  items: ReferenceItem[];
  isLoading: boolean;
  /** The call failed, and `items` is the built-in list. Its ids are the server's too. */
  isFallback: boolean;
  retry(): void;
}

function useList(url: string, builtIn: ReferenceItem[]): ReferenceList {
  const { currentData, isLoading, isError, refetch } = useReferenceListQuery(url, {
    refetchOnMountOrArgChange: false,
    refetchOnFocus: false,
  });
  return { items: currentData ?? builtIn, isLoading, isFallback: isError, retry: refetch };
}

export function useReferenceList(name: keyof typeof LIST_ROUTES): ReferenceList {
  return useList(callTo(LIST_ROUTES[name]).url, REFERENCE_LISTS[name]);
}

/** The form's own check must know a community that an admin added before the form offers it. */
function useAreas(): ReferenceList {
  const list = useReferenceList('areas');
  const added = useAddedPlacesQuery(undefined, {
    refetchOnFocus: false,
    // It is asked again as the form opens. An answer with nothing new renders nothing.
    selectFromResult: ({ data, isLoading, isError }) => ({ data, isLoading, isError }),
  });
  const unlisted = (added.data?.areas ?? []).filter(
    ({ id }) => !list.items.some((item) => item.id === id),
  );
  return {
    items: [...list.items.filter(({ id }) => findArea(id)), ...unlisted],
    isLoading: list.isLoading || added.isLoading,
    isFallback: list.isFallback || added.isError,
    retry() {
      list.retry();
      void added.refetch();
    },
  };
}

function useCategories(typeId: number): ReferenceList {
  return useList(
    callTo('GET /api/property/propertyTypes/{id}/with-category', { path: { id: typeId } }).url,
    categoriesOf(typeId),
  );
}

type DetailList =
  | 'categories'
  | 'areas'
  | 'offeringTypes'
  | 'saleTypes'
  | 'furnishing'
  | 'construction'
  | 'amenities';

export function useDetailLists(typeId?: number | null): Record<DetailList, ReferenceList> {
  return {
    categories: useCategories(typeId ?? LISTING_DEFAULTS.propertyTypeId),
    areas: useAreas(),
    offeringTypes: useReferenceList('offeringTypes'),
    saleTypes: useReferenceList('saleTypes'),
    furnishing: useReferenceList('furnishingStatuses'),
    construction: useReferenceList('constructionStatuses'),
    amenities: useReferenceList('amenities'),
  };
}
