import { Rate } from 'antd';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './ratings.module.css';

/** To the nearest half star; the exact rating is its label. */
export const Stars = memo(function Stars({ rating }: { rating: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <span role="img" aria-label={t('{{rating}} out of 5 stars', { rating })}>
      <span inert>
        <Rate
          disabled
          allowHalf
          size="small"
          className={styles.stars}
          value={Math.round(rating * 2) / 2}
        />
      </span>
    </span>
  );
});
