import { EmptyState } from '@agent-panel/ui/core';
import { RatingOverview } from '@agent-panel/ui/agents';
import { StarOutlined } from '@ant-design/icons';
import { Button, Card, Flex, Skeleton } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRatingSummaryQuery, useReviewsQuery } from '../profile-api';
import { AllReviewsDialog } from './all-reviews-dialog';
import { RateButtons } from './rate-buttons';
import { ReviewList } from './review-list';
import { ReviewsFailure } from './reviews-failure';
import styles from './reviews.module.css';

const SHOWN_REVIEWS = 3;

export function ClientReviews({ agentId }: { agentId: number }): ReactNode {
  const { t } = useTranslation();
  const summary = useRatingSummaryQuery(agentId);
  const latest = useReviewsQuery({ agentId, page: 0, size: SHOWN_REVIEWS });
  const [showsAll, setShowsAll] = useState(false);

  function content(): ReactNode {
    const error = summary.error ?? latest.error;
    if (error)
      return (
        <ReviewsFailure
          error={error}
          onRetry={() => [summary, latest].forEach(({ refetch }) => refetch())}
        />
      );
    if (!summary.data || !latest.data) return <Skeleton active />;
    const { total } = summary.data;
    if (total === 0) {
      return (
        <EmptyState
          icon={<StarOutlined />}
          title={t('No reviews yet')}
          description={t(
            'Send your review link to a client. Their review appears here once it is approved.',
          )}
        />
      );
    }
    return (
      <div className={styles.columns}>
        <RatingOverview summary={summary.data} />
        <div>
          <ReviewList reviews={latest.data.content} />
          <Button onClick={() => setShowsAll(true)}>
            {t('View all reviews ({{total}})', { total })}
          </Button>
        </div>
      </div>
    );
  }

  return (
    <Card>
      <Flex wrap justify="space-between" align="center" gap="small" className={styles.header}>
        <h2>{t('Client Reviews')}</h2>
        <RateButtons agentId={agentId} />
      </Flex>
      {content()}
      {showsAll && <AllReviewsDialog agentId={agentId} onClose={() => setShowsAll(false)} />}
    </Card>
  );
}
