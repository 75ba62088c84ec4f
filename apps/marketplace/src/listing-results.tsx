import { CardGrid, CardGridSkeleton, LoadFailure, Pager } from '@agent-panel/ui/core';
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
  const { data, error, isFetching, refetch } = results;

  if (error)
    return (
      <LoadFailure title={t('Properties could not be loaded')} error={error} onRetry={refetch} />
    );
  if (!data) return <CardGridSkeleton />;
  if (data.totalElements === 0) return empty;
  return (
    <div ref={top}>
      <CardGrid busy={isFetching}>
        {data.content.map((listing) => (
          <PropertyCard
            key={listing.id}
            listing={listing}
            link={linkTo(`/property/${listing.id}`)}
            showReview={false}
          />
        ))}
      </CardGrid>
      <Pager
        page={data}
        onChange={(page, options) => {
          // The page shown may be the one before, whose pager would step back again and again.
          if (options?.replace && isFetching) return;
          onPage(page, options);
          top.current?.scrollIntoView();
        }}
      />
    </div>
  );
}
