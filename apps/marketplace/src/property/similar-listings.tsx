import { CardGrid, CardGridSkeleton, Loaded } from '@agent-panel/ui/core';
import { PropertyCard } from '@agent-panel/ui/listings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSimilarQuery } from '../marketplace-api';
import shared from '../marketplace.module.css';
import { usePageLink } from '../use-page-link';

export function SimilarListings({ id }: { id: number }): ReactNode {
  const { t } = useTranslation();
  const linkTo = usePageLink();
  const query = useSimilarQuery(id);
  if (query.data?.length === 0) return null;

  return (
    <section className={shared.screenOnly} aria-label={t('Similar properties')}>
      <h2 className={shared.heading}>{t('Similar properties')}</h2>
      <Loaded
        query={query}
        failure={t('Properties could not be loaded')}
        skeleton={<CardGridSkeleton />}
      >
        {(listings) => (
          <CardGrid>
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
      </Loaded>
    </section>
  );
}
