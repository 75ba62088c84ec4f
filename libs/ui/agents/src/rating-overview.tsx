import type { RatingSummary } from '@agent-panel/domain/core';
import { Progress } from 'antd';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './ratings.module.css';
import { Stars } from './stars';

export const RatingOverview = memo(function RatingOverview({
  summary,
}: {
  summary: RatingSummary;
}): ReactNode {
  const { t } = useTranslation();
  const { average, total, recommendPercent: percent } = summary;
  return (
    <div className={styles.overview}>
      <strong className={styles.average}>{average.toFixed(1)}</strong>
      <Stars rating={average} />
      <span className={styles.quiet}>
        {t('{{count}} reviews', { count: total, defaultValue_one: '1 review' })}
      </span>
      {summary.stars.map(({ stars, count }) => {
        const label = t('{{count}} stars', { count: stars, defaultValue_one: '1 star' });
        return (
          <div key={stars} className={styles.bar}>
            <span>{label}</span>
            <Progress
              aria-label={label}
              percent={(100 * count) / total}
              status="normal"
              showInfo={false}
            />
            <span>{count}</span>
          </div>
        );
      })}
      <strong>{t('{{percent}}% recommend', { percent })}</strong>
    </div>
  );
});
