import { useFormat, UserAvatar } from '@agent-panel/ui';
import type { ClientReview } from '@agent-panel/validation';
import { LikeFilled, LikeOutlined } from '@ant-design/icons';
import { App, Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLikeReviewMutation } from '../profile-api';
import styles from './reviews.module.css';
import { Stars } from './stars';

function Review({ review }: { review: ClientReview }): ReactNode {
  const { t } = useTranslation();
  const { message } = App.useApp();
  const format = useFormat();
  const [like] = useLikeReviewMutation();
  const { reviewId, loginId, ratingCount, likes, isLiked } = review;
  const LikeIcon = isLiked ? LikeFilled : LikeOutlined;
  const author = review.authorName ?? t('User {{id}}', { id: loginId ?? reviewId });

  async function toggleLike(): Promise<void> {
    const { error } = await like({ reviewId, isLiked: !isLiked });
    if (error) void message.error(t('Your like could not be saved'));
  }

  return (
    <article className={styles.review} aria-label={author}>
      <UserAvatar url={null} size={36} />
      <div>
        <strong>
          <bdi>{author}</bdi>
        </strong>
        <Flex wrap align="center" gap="0 8px">
          <Stars rating={ratingCount} />
          <span className={styles.quiet}>
            {format.number(ratingCount, 1)} · {format.date(review.createdAt)}
          </span>
        </Flex>
        <p dir="auto">{review.review}</p>
      </div>
      <Button
        type="text"
        size="small"
        icon={<LikeIcon aria-label={t('Like')} />}
        aria-pressed={isLiked}
        onClick={toggleLike}
      >
        {likes}
      </Button>
    </article>
  );
}

export function ReviewList({ reviews }: { reviews: ClientReview[] }): ReactNode {
  return reviews.map((review) => <Review key={review.reviewId} review={review} />);
}
