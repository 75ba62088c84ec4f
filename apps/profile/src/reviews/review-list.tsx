import { ReviewEntry } from '@agent-panel/ui/agents';
import { toast } from '@agent-panel/ui/core';
import type { ClientReview } from '@agent-panel/validation/agents';
import { LikeFilled, LikeOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLikeReviewMutation } from '../profile-api';

function Review({ review }: { review: ClientReview }): ReactNode {
  const { t } = useTranslation();
  const [like] = useLikeReviewMutation();
  const { reviewId, loginId, likes, isLiked } = review;
  const LikeIcon = isLiked ? LikeFilled : LikeOutlined;
  const author = review.authorName ?? t('User {{id}}', { id: loginId ?? reviewId });

  async function toggleLike(): Promise<void> {
    const { error } = await like({ reviewId, isLiked: !isLiked });
    if (error) toast.error(t('Your like could not be saved'));
  }

  return (
    <ReviewEntry review={review} author={author}>
      <Button
        type="text"
        size="small"
        icon={<LikeIcon aria-label={t('Like')} />}
        aria-pressed={isLiked}
        onClick={toggleLike}
      >
        {likes}
      </Button>
    </ReviewEntry>
  );
}

export function ReviewList({ reviews }: { reviews: ClientReview[] }): ReactNode {
  return reviews.map((review) => <Review key={review.reviewId} review={review} />);
}
