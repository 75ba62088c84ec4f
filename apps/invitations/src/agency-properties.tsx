import { CardGrid, CardGridSkeleton, EmptyState, LoadFailure, Pager } from '@agent-panel/ui/core';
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
  const { data, error, isFetching, refetch } = useAgencyListingsQuery({
    agencyId,
    page,
    size: PAGE_SIZE,
  });

  if (error)
    return (
      <LoadFailure title={t('Failed to fetch agency properties')} error={error} onRetry={refetch} />
    );
  if (!data) return <CardGridSkeleton />;
  if (data.totalElements === 0)
    return <EmptyState title={t("This agency doesn't have any active properties listed yet.")} />;
  return (
    <>
      <CardGrid busy={isFetching}>
        {data.content.map((listing) => (
          <ErrorBoundary
            key={listing.id}
            fallback={<Alert type="error" title={t('Error loading property details')} />}
          >
            <PropertyCard listing={listing} showReview={false} />
          </ErrorBoundary>
        ))}
      </CardGrid>
      <Pager page={data} onChange={(next) => setPage(next)} />
    </>
  );
}
