import { CardGrid, CardGridSkeleton, EmptyState, PagedList } from '@agent-panel/ui/core';
import { PropertyCard } from '@agent-panel/ui/listings';
import { Alert } from 'antd';
import { useState, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useTranslation } from 'react-i18next';
import { PAGE_SIZE, useAgencyListingsQuery } from './invitations-api';

/** Undefined until it is known. */
export function usePropertyCount(agencyId: number): number | undefined {
  return useAgencyListingsQuery({ agencyId, page: 0, size: 1 }).data?.totalElements;
}

export function AgencyProperties({ agencyId }: { agencyId: number }): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = useState(0);
  const query = useAgencyListingsQuery({
    agencyId,
    page,
    size: PAGE_SIZE,
  });

  return (
    <PagedList
      keepsLast
      query={query}
      failure={t('Failed to fetch agency properties')}
      skeleton={<CardGridSkeleton />}
      empty={<EmptyState title={t("This agency doesn't have any active properties listed yet.")} />}
      onPage={setPage}
    >
      {(listings) => (
        <CardGrid busy={query.isFetching}>
          {listings.map((listing) => (
            <ErrorBoundary
              key={listing.id}
              fallback={<Alert type="error" title={t('Error loading property details')} />}
            >
              <PropertyCard listing={listing} showReview={false} />
            </ErrorBoundary>
          ))}
        </CardGrid>
      )}
    </PagedList>
  );
}
