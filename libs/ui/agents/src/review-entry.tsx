import type { PublicReview } from '@agent-panel/validation/agents';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import styles from './ratings.module.css';
import { Stars } from './stars';
import { useFormat, UserAvatar } from '@agent-panel/ui/core';

interface Props {
  review: PublicReview;
  author: string;
  /** An action, shown at the end of the row. */
  children?: ReactNode;
}

export function ReviewEntry({ review, author, children }: Props): ReactNode {
  const format = useFormat();
  const { ratingCount } = review;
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
      {children}
    </article>
  );
}
