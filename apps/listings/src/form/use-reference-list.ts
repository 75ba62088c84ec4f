import { categoriesOf, REFERENCE_LISTS, type ReferenceItem } from '@agent-panel/domain/core';
import { useReferenceListQuery } from '../listings-api';

const LIST_URLS = {
  areas: '/api/areas/search',
  amenities: '/api/amenities/search',
  constructionStatuses: '/api/constructionStatus/search',
  furnishingStatuses: '/api/propertyFurnishingStatus/search',
  highlightTypes: '/api/locationHighlightsType/search',
  offeringTypes: '/api/property/offering-types',
  saleTypes: '/api/property/sale-types',
};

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

export function useReferenceList(name: keyof typeof LIST_URLS): ReferenceList {
  return useList(LIST_URLS[name], REFERENCE_LISTS[name]);
}

export function useCategories(typeId: number): ReferenceList {
  return useList(`/api/property/propertyTypes/${typeId}/with-category`, categoriesOf(typeId));
}
