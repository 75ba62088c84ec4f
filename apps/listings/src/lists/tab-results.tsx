import type { Reviewer, ReviewTab } from '@agent-panel/domain/listings';
import { useHost, useSignedIn } from '@agent-panel/remote-kit';
import {
  CardGrid,
  CardGridSkeleton,
  EmptyState,
  PagedList,
  SearchBox,
  Tag,
  toast,
  usePageParam,
} from '@agent-panel/ui/core';
import { ListingSortSelect, useListingSort } from '@agent-panel/ui/listings';
import type { Listing } from '@agent-panel/validation/listings';
import { Button } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchListingsQuery } from '../listings-api';
import { OwnListingCard } from './own-listing-card';
import styles from './reviewed-list.module.css';
import { tabFilter } from './tab-filter';
import { WithDeveloperNotice } from './with-developer-notice';

const PAGE_SIZE = 9;

export function TabResults({ reviewer, tab }: { reviewer: Reviewer; tab: ReviewTab }): ReactNode {
  const { t } = useTranslation();
  const { navigation, renderSlot } = useHost();
  const { params, setParams } = navigation;
  const [faqListing, setFaqListing] = useState<Listing>();
  const [page, setPage] = usePageParam();
  const text = params['q'] ?? '';
  const search = tabFilter(useSignedIn().id, reviewer, tab, text);
  const query = useSearchListingsQuery({
    search,
    sort: useListingSort(),
    page,
    size: PAGE_SIZE,
  });
  const { data, error, isFetching } = query;

  useEffect(() => {
    if (error && reviewer === 'admin') toast.error(t('Failed to fetch properties'));
  }, [error, reviewer, t]);

  const count = data?.totalElements ?? 0;
  const words = {
    approved: {
      search: t('Search approved properties...'),
      count: t('{{count}} approved properties', { count, defaultValue_one: '1 approved property' }),
      empty: t('Properties appear here once they are approved.'),
    },
    pending: {
      search: t('Search pending properties...'),
      count: t('{{count}} pending properties', { count, defaultValue_one: '1 pending property' }),
      empty: t('Nothing is waiting for review. A property that you add or edit appears here.'),
    },
    rejected: {
      search: t('Search rejected properties...'),
      count: t('{{count}} rejected properties', { count, defaultValue_one: '1 rejected property' }),
      empty: t('None of your properties has been rejected.'),
    },
  }[tab];

  const searchFor = (q: string): void => setParams({ q, page: undefined }, { replace: true });

  const empty = (
    <EmptyState
      title={t('No Properties Found')}
      description={
        text
          ? t(
              'No property in this tab has “{{text}}” in its name, reference, permit number or address.',
              { text },
            )
          : words.empty
      }
    >
      {text && <Button onClick={() => searchFor('')}>{t('Clear Search')}</Button>}
    </EmptyState>
  );

  return (
    <>
      <div className={styles.toolbar}>
        <SearchBox
          className={styles.search}
          value={text}
          placeholder={words.search}
          onSearch={searchFor}
        />
        <ListingSortSelect />
        {data && !error && (
          <Tag role="status" variant="outlined">
            {words.count}
          </Tag>
        )}
      </div>
      {reviewer === 'admin' && tab !== 'approved' && <WithDeveloperNotice tab={tab} text={text} />}
      {faqListing &&
        renderSlot('property-faqs', {
          propertyId: faqListing.id,
          propertyName: faqListing.name,
          onClose: () => setFaqListing(undefined),
        })}
      <PagedList
        keepsLast
        query={query}
        failure={t('No Properties Found')}
        skeleton={<CardGridSkeleton />}
        empty={empty}
        simple={reviewer === 'developer'}
        onPage={setPage}
      >
        {(listings) => (
          <CardGrid busy={isFetching}>
            {listings.map((listing) => (
              <OwnListingCard key={listing.id} listing={listing} onManageFaqs={setFaqListing} />
            ))}
          </CardGrid>
        )}
      </PagedList>
    </>
  );
}
