import { CLIENT_REVIEW_SORTS, STAR_LEVELS, type ClientReviewSort } from '@agent-panel/domain/core';
import { EmptyState, Pager } from '@agent-panel/ui/core';
import { Flex, Modal, Select, Skeleton } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReviewsQuery } from '../profile-api';
import { ReviewList } from './review-list';
import { ReviewsFailure } from './reviews-failure';
import styles from './reviews.module.css';

const PAGE_SIZE = 10;

export function AllReviewsDialog({
  agentId,
  onClose,
}: {
  agentId: number;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const [search, setSearch] = useState({ sort: 'newest' as ClientReviewSort, stars: 0, page: 0 });
  const { data, error, refetch } = useReviewsQuery({ ...search, agentId, size: PAGE_SIZE });
  const sortLabels = {
    newest: t('Newest first'),
    oldest: t('Oldest first'),
    highest: t('Highest rated'),
    lowest: t('Lowest rated'),
  };

  function results(): ReactNode {
    if (error) return <ReviewsFailure error={error} onRetry={refetch} />;
    if (!data) return <Skeleton active avatar />;
    if (data.totalElements === 0)
      return <EmptyState title={t('No reviews found matching your criteria')} />;
    return (
      <>
        <ReviewList reviews={data.content} />
        <Pager page={data} onChange={(page) => setSearch({ ...search, page })} />
      </>
    );
  }

  return (
    <Modal
      open
      width={680}
      style={{ insetBlockStart: 32 }}
      title={t('All Client Reviews')}
      footer={null}
      onCancel={onClose}
    >
      <Flex gap="small" className={styles.filters}>
        <Select
          aria-label={t('Sort by')}
          value={search.sort}
          options={CLIENT_REVIEW_SORTS.map((value) => ({ value, label: sortLabels[value] }))}
          onChange={(sort) => setSearch({ ...search, sort, page: 0 })}
        />
        <Select
          aria-label={t('Filter by rating')}
          value={search.stars}
          options={[
            { value: 0, label: t('All ratings') },
            ...STAR_LEVELS.map((count) => ({
              value: count,
              label: t('{{count}} stars', { count, defaultValue_one: '1 star' }),
            })),
          ]}
          onChange={(stars) => setSearch({ ...search, stars, page: 0 })}
        />
      </Flex>
      {results()}
    </Modal>
  );
}
