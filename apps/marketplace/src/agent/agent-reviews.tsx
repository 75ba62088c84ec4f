import type { RatingSummary } from '@agent-panel/domain/core';
import { EmptyState, LoadFailure, Pager } from '@agent-panel/ui/core';
import { RatingOverview, ReviewEntry } from '@agent-panel/ui/agents';
import type { Page } from '@agent-panel/validation/core';
import type { PublicReview } from '@agent-panel/validation/agents';
import { StarOutlined } from '@ant-design/icons';
import { Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './agent.module.css';

interface Props {
  ratings: RatingSummary;
  reviews: { data?: Page<PublicReview>; error?: unknown; refetch(): void };
  onPage(page: number): void;
}

export function AgentReviews({ ratings, reviews, onPage }: Props): ReactNode {
  const { t } = useTranslation();
  const { data, error, refetch } = reviews;

  if (error)
    return <LoadFailure title={t('Reviews could not be loaded')} error={error} onRetry={refetch} />;
  if (!data) return <Skeleton active avatar />;
  if (data.totalElements === 0) {
    return (
      <EmptyState
        icon={<StarOutlined />}
        title={t('No reviews yet')}
        description={t('Have you worked with this agent? Write the first one.')}
      />
    );
  }
  return (
    <div className={styles.reviews}>
      <RatingOverview summary={ratings} />
      <div>
        {data.content.map((review) => (
          <ReviewEntry
            key={review.reviewId}
            review={review}
            author={review.authorName ?? t('A client')}
          />
        ))}
        <Pager page={data} onChange={onPage} />
      </div>
    </div>
  );
}
