import { isRental, readSearch } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { EmptyState, useMediaQuery, usePageParam } from '@agent-panel/ui/core';
import { FilterChips, useFilterLabels } from '@agent-panel/ui/listings';
import { PUBLIC_SORTS, type PublicFilters } from '@agent-panel/validation/marketplace';
import { EnvironmentOutlined, SearchOutlined } from '@ant-design/icons';
import { Alert, Button, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FirmFooter } from '../firm/firm-footer';
import { FirmLinks } from '../firm/firm-links';
import { ListingResults } from '../listing-results';
import { useAddedPlacesQuery, useListingsQuery } from '../marketplace-api';
import shared from '../marketplace.module.css';
import { PageTitle } from '../page-title';
import { FilterBar } from './filter-bar';
import { readFilters } from './read-filters';
import { ResultsMap } from './results-map';
import styles from './search.module.css';

const SORT_LABELS = {
  newest: 'Newest first',
  'price-asc': 'Lowest price',
  'price-desc': 'Highest price',
  largest: 'Largest first',
};

export function SearchPage(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const [page, setPage] = usePageParam();
  const hasRoomForMap = useMediaQuery('(min-width: 1000px)');
  // In the address, so that Back from a property finds the map open.
  const wantsMap = params['map'] === 'open';
  // Until they are known, a filter on a community that an admin added would be dropped.
  const places = useAddedPlacesQuery(undefined);
  const { sort = 'newest', ...filters } = readFilters(params);
  const results = useListingsQuery(
    { ...filters, sort, page },
    { skip: places.isLoading && Boolean(params['area']) && !filters.area },
  );
  const found = results.error ? undefined : results.data;
  const inForce = Object.keys(filters);
  const isUpsideDown = (filters.minPrice ?? 0) > (filters.maxPrice ?? Infinity);
  const { bounds, minPrice, maxPrice, saleType } = filters;
  const settled = results.error ? undefined : results.currentData;
  const q = settled?.searchedFor ?? filters.q ?? '';
  const ignored = settled?.ignoredWords ?? [];
  const chips = [
    ...useFilterLabels().understood(q),
    ...(bounds ? [{ label: t('In the area of the map'), removal: { bounds: undefined } }] : []),
  ];
  const comparesPrices =
    (minPrice ?? maxPrice) !== undefined ||
    sort.startsWith('price') ||
    readSearch(q).some(({ kind }) => kind === 'price');
  const comparesRents = comparesPrices && (saleType === undefined || isRental(saleType));

  const change = (changes: PublicFilters, options?: { replace: boolean }): void =>
    setParams({ ...changes, page: undefined }, options);
  const clear = (): void => change(Object.fromEntries(inForce.map((name) => [name, undefined])));

  const empty =
    inForce.length > 0 ? (
      <EmptyState
        icon={<SearchOutlined />}
        title={t('No properties match')}
        description={
          isUpsideDown
            ? t('The minimum price is above the maximum.')
            : t('Try fewer filters, or another area.')
        }
      >
        <Button onClick={clear}>{t('Show all properties')}</Button>
      </EmptyState>
    ) : (
      <EmptyState
        title={t('No properties yet')}
        description={t('Listings appear here once they are approved.')}
      />
    );

  return (
    <div className={shared.stack}>
      <PageTitle name={t('Properties for sale and rent')} />
      <div className={styles.hero}>
        <div className={styles.welcome}>
          <h1 className={shared.title}>{t('Find your place in the UAE')}</h1>
          <FirmLinks />
        </div>
        <FilterBar filters={filters} onChange={change} />
        <FilterChips filters={chips} onRemove={change} />
        {ignored.length > 0 && (
          <Alert
            type="info"
            showIcon
            title={t(
              'Nothing matched {{words}}, so these are the results for the rest of your search.',
              {
                words: `“\u2068${ignored.join(' ')}\u2069”`,
              },
            )}
          />
        )}
        {comparesRents && (
          <p className={shared.quiet}>
            {t('Rents are compared by the year: AED 10,000 a month counts as AED 120,000.')}
          </p>
        )}
      </div>
      <div className={styles.results}>
        <div className={styles.summary}>
          <strong role="status">
            {found &&
              t('{{count, number}} properties', {
                count: found.totalElements,
                defaultValue_one: '1 property',
              })}
          </strong>
          {inForce.length > 0 && (
            <Button type="link" size="small" onClick={clear}>
              {t('Clear filters')}
            </Button>
          )}
          <div className={styles.order}>
            <Select
              aria-label={t('Sort by')}
              value={sort}
              options={PUBLIC_SORTS.map((value) => ({ value, label: t(SORT_LABELS[value]) }))}
              popupMatchSelectWidth={false}
              onChange={(chosen) => change({ sort: chosen })}
            />
            {!hasRoomForMap && (
              <Button
                icon={<EnvironmentOutlined aria-hidden />}
                aria-expanded={wantsMap}
                onClick={() => setParams({ map: wantsMap ? undefined : 'open' }, { replace: true })}
              >
                {t('Map')}
              </Button>
            )}
          </div>
        </div>
        {(hasRoomForMap || wantsMap) && !places.isLoading && (
          <ResultsMap
            filters={{ ...filters, q: q || undefined }}
            onSearch={(bounds) => change({ bounds })}
          />
        )}
        <ListingResults results={results} empty={empty} onPage={setPage} />
      </div>
      <FirmFooter />
    </div>
  );
}
