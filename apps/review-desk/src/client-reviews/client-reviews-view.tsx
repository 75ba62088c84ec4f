import type { ReviewTab } from '@agent-panel/domain/listings';
import {
  EmptyState,
  PagedList,
  PageHeader,
  RowList,
  Tag,
  useFormat,
  usePageParam,
} from '@agent-panel/ui/core';
import type { ClientReview } from '@agent-panel/validation/agents';
import { StarFilled } from '@ant-design/icons';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountName } from '../account-name';
import { DecisionButtons } from '../deciding/decision-buttons';
import { Refusals } from '../deciding/refusals';
import { useDecisions } from '../deciding/use-decisions';
import styles from '../desk.module.css';
import { ReviewTabs } from '../lists/review-tabs';
import { useDecideReviewMutation, useReviewsQuery } from './client-reviews-api';

function ReviewList({ tab }: { tab: ReviewTab }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [page, setPage] = usePageParam();
  const [decideReview] = useDecideReviewMutation();
  const authorOf = ({ authorName }: ClientReview): string => authorName ?? t('Anonymous');
  const { decide, isBusy, ...refusals } = useDecisions(authorOf);

  const mover = (review: ClientReview, status: 'APPROVED' | 'REJECTED'): (() => void) | false =>
    review.status !== status &&
    (() =>
      decide(
        [review],
        () => decideReview({ review, status }).unwrap(),
        () => (status === 'APPROVED' ? t('Review approved') : t('Review rejected')),
      ));

  const row = (review: ClientReview): ReactNode => (
    <li key={review.reviewId}>
      <div className={styles.words}>
        <div className={styles.title}>
          <strong>
            <bdi>{authorOf(review)}</bdi>
          </strong>
          <Tag color="warning" icon={<StarFilled aria-hidden />}>
            {t('{{rating}} out of 5', { rating: review.ratingCount })}
          </Tag>
        </div>
        <p className={styles.quote}>
          <bdi>{review.review}</bdi>
        </p>
        <p className={styles.quiet}>
          {t('Agent')}: <AccountName id={review.accLoginId} /> · {format.date(review.createdAt)}
        </p>
      </div>
      <Flex gap="small">
        <DecisionButtons
          isBusy={isBusy}
          onApprove={mover(review, 'APPROVED')}
          onReject={mover(review, 'REJECTED')}
        />
      </Flex>
    </li>
  );
  const empty = {
    pending: t('No reviews are waiting for you'),
    approved: t('No approved reviews yet'),
    rejected: t('No rejected reviews'),
  };

  return (
    <>
      <Refusals {...refusals} />
      <PagedList<ClientReview>
        query={useReviewsQuery({ tab, page })}
        failure={t('Failed to load reviews')}
        empty={<EmptyState title={empty[tab]} />}
        onPage={setPage}
      >
        {(reviews) => <RowList>{reviews.map(row)}</RowList>}
      </PagedList>
    </>
  );
}

export function ClientReviewsView(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PageHeader
        title={t('Client Reviews')}
        description={t("A review appears on its agent's page once you approve it.")}
      />
      <ReviewTabs>{(tab) => <ReviewList tab={tab} />}</ReviewTabs>
    </>
  );
}
