import { CardGrid, CardGridSkeleton, LoadFailure } from '@agent-panel/ui/core';
import { PropertyCard } from '@agent-panel/ui/listings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSimilarQuery } from '../marketplace-api';
import shared from '../marketplace.module.css';
import { usePageLink } from '../use-page-link';

export function SimilarListings({ id }: { id: number }): ReactNode {
  const { t } = useTranslation();
  const linkTo = usePageLink();
  const { data, error, refetch } = useSimilarQuery(id);
  if (data?.length === 0) return null;

  function cards(): ReactNode {
    if (error)
      return (
        <LoadFailure title={t('Properties could not be loaded')} error={error} onRetry={refetch} />
      );
    if (!data) return <CardGridSkeleton />;
    return (
      <CardGrid>
        {data.map((listing) => (
          <PropertyCard
            key={listing.id}
            listing={listing}
            link={linkTo(`/property/${listing.id}`)}
            showReview={false}
          />
        ))}
      </CardGrid>
    );
  }

  return (
    <section className={shared.screenOnly} aria-label={t('Similar properties')}>
      <h2 className={shared.heading}>{t('Similar properties')}</h2>
      {cards()}
    </section>
  );
}
