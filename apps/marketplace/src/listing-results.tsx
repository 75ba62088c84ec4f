import { CardGrid, CardGridSkeleton, PagedList } from '@agent-panel/ui/core';
import { PropertyCard } from '@agent-panel/ui/listings';
import type { ListingCard } from '@agent-panel/validation/listings';
import type { Page } from '@agent-panel/validation/core';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePageLink } from './use-page-link';

interface Props {
  results: { data?: Page<ListingCard>; error?: unknown; isFetching: boolean; refetch(): void };
  empty: ReactNode;
  onPage(page: number, options?: { replace: boolean }): void;
}

export function ListingResults({ results, empty, onPage }: Props): ReactNode {
  const { t } = useTranslation();
  const linkTo = usePageLink();
  const top = useRef<HTMLDivElement>(null);
  return (
    <div ref={top}>
      <PagedList
        keepsLast
        query={results}
        failure={t('Properties could not be loaded')}
        skeleton={<CardGridSkeleton />}
        empty={empty}
        onPage={(page, options) => {
          onPage(page, options);
          top.current?.scrollIntoView();
        }}
      >
        {(listings) => (
          <CardGrid busy={results.isFetching}>
            {listings.map((listing) => (
              <PropertyCard
                key={listing.id}
                listing={listing}
                link={linkTo(`/property/${listing.id}`)}
                showReview={false}
              />
            ))}
          </CardGrid>
        )}
      </PagedList>
    </div>
  );
}
