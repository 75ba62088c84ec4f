import { EmptyState, usePageParam } from '@agent-panel/ui/core';
import type { PublicAgent } from '@agent-panel/validation/marketplace';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AbsentPage } from '../absent-page';
import { FirmFooter } from '../firm/firm-footer';
import { ListingResults } from '../listing-results';
import { useAgentQuery, useListingsQuery, useReviewsQuery } from '../marketplace-api';
import shared from '../marketplace.module.css';
import { PageTitle } from '../page-title';
import { AgentProfile } from './agent-profile';
import { AgentReviews } from './agent-reviews';
import { ReviewForm } from './review-form';

const LISTINGS_PER_PAGE = 6;

function LoadedAgent({ agent }: { agent: PublicAgent }): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = usePageParam();
  const [reviewPage, setReviewPage] = useState(0);
  const listings = useListingsQuery({ agentId: agent.id, page, size: LISTINGS_PER_PAGE });
  const reviews = useReviewsQuery({ agentId: agent.id, page: reviewPage });
  const reviewPanel = useRef<HTMLElement>(null);

  // The browser looks for the anchor before it exists, and the lists above it move it as they load.
  const isLaidOut = !listings.isLoading && !reviews.isLoading;
  useEffect(() => {
    if (!isLaidOut || location.hash !== '#review') return;
    reviewPanel.current?.scrollIntoView();
    reviewPanel.current?.focus({ preventScroll: true });
  }, [isLaidOut]);

  return (
    <div className={shared.stack}>
      <PageTitle name={agent.name} />
      <AgentProfile agent={agent} />
      <section>
        <h2 className={shared.heading}>{t('Properties')}</h2>
        <ListingResults
          results={listings}
          empty={<EmptyState title={t('No properties on offer at the moment')} />}
          onPage={setPage}
        />
      </section>
      <div className={shared.columns}>
        <section className={shared.panel}>
          <h2 className={shared.heading}>{t('Client reviews')}</h2>
          <AgentReviews ratings={agent.ratings} reviews={reviews} onPage={setReviewPage} />
        </section>
        <section
          ref={reviewPanel}
          className={`${shared.panel} ${shared.screenOnly}`}
          aria-label={t('Rate this agent')}
          tabIndex={-1}
        >
          <h2 className={shared.heading}>{t('Rate this agent')}</h2>
          <ReviewForm agentId={agent.id} />
        </section>
      </div>
      <FirmFooter />
    </div>
  );
}

export function AgentPage({ id = '' }: { id?: string }): ReactNode {
  const { t } = useTranslation();
  const { data, error, refetch } = useAgentQuery(id);
  return data ? (
    <LoadedAgent agent={data} />
  ) : (
    <AbsentPage error={error} missingTitle={t('Agent not found')} onRetry={refetch} />
  );
}
