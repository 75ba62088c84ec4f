import { useFormat } from '@agent-panel/ui/core';
import type { ActivityStatus } from '@agent-panel/validation/portals';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../portals.module.css';

const LABELS: Record<ActivityStatus['activity'], string> = {
  push: 'Receiving leads',
  pull: 'Checking for missed leads',
  subscribe: 'Signing up for events',
  publish: 'Sending listings',
};

export function Activities({ activities }: { activities: ActivityStatus[] }): ReactNode {
  const { t } = useTranslation();
  const { dateTime } = useFormat();
  if (activities.length === 0) return null;
  return (
    <dl className={styles.activities}>
      {activities.map(({ activity, succeededAt, failure, failedAt }) => (
        <div key={activity}>
          <dt>{t(LABELS[activity])}</dt>
          <dd className={styles.quiet}>
            {succeededAt
              ? t('Last worked {{time}}', { time: dateTime(succeededAt) })
              : t('No success yet')}
          </dd>
          {failure && failedAt && (
            <dd className={styles.failure}>
              <Alert
                showIcon
                type="error"
                role="note"
                title={`${failure} (${dateTime(failedAt)})`}
              />
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}
