import { LISTING_SORTS, type ListingSort } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** The order that the address asks for. */
export function useListingSort(): ListingSort {
  const { params } = useHost().navigation;
  return LISTING_SORTS.find((known) => known === params['sort']) ?? 'newest';
}

export function ListingSortSelect(): ReactNode {
  const { t } = useTranslation();
  const { setParams } = useHost().navigation;
  const labels: Record<ListingSort, string> = {
    newest: t('Newest first'),
    oldest: t('Oldest first'),
    changed: t('Recently changed'),
    'price-asc': t('Lowest price'),
    'price-desc': t('Highest price'),
    name: t('By name'),
    reference: t('By reference'),
    'permit-expiry': t('By permit expiry'),
  };
  return (
    <Select
      aria-label={t('Sort by')}
      virtual={false}
      popupMatchSelectWidth={false}
      value={useListingSort()}
      options={LISTING_SORTS.map((value) => ({ value, label: labels[value] }))}
      onChange={(sort) => setParams({ sort, page: undefined })}
    />
  );
}
