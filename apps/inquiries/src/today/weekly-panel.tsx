import { TodayPanel, useFormat } from '@agent-panel/ui/core';
import type { WeeklyInquiries } from '@agent-panel/validation/leads';
import { BarChartOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWeeklyQuery } from '../leads-api';
import { useTimes } from '../use-times';
import styles from './weekly-panel.module.css';

/** Each bar has its figure above it, and says the same in a sentence to a screen reader. */
export function WeeklyChart({ weekly }: { weekly: WeeklyInquiries }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { duration, shortDay } = useTimes();
  const most = Math.max(1, ...weekly.weeks.map(({ count }) => count));
  const median = weekly.medianResponseMinutes;

  function describe(week: WeeklyInquiries['weeks'][number]): string {
    const values = { day: shortDay(week.monday), total: format.number(week.count) };
    return week.medianResponseMinutes === null
      ? t('Week of {{day}}: {{total}} received', values)
      : t('Week of {{day}}: {{total}} received, median first response {{time}}', {
          ...values,
          time: duration(week.medianResponseMinutes),
        });
  }

  return (
    <>
      <ol className={styles.chart}>
        {weekly.weeks.map((week) => (
          <li key={week.monday}>
            <div role="img" className={styles.week} title={describe(week)}>
              <span className={styles.count}>{format.number(week.count)}</span>
              <span className={styles.bar} style={{ blockSize: `${(week.count / most) * 88}px` }} />
              <span className={styles.day}>{shortDay(week.monday)}</span>
            </div>
          </li>
        ))}
      </ol>
      <dl className={styles.median}>
        <dt>{t('Median time to first response')}</dt>
        <dd>{median === null ? t('None answered yet') : duration(median)}</dd>
      </dl>
    </>
  );
}

export function WeeklyPanel(): ReactNode {
  const { t } = useTranslation();
  const query = useWeeklyQuery(undefined);
  return (
    <TodayPanel title={t('Leads per week')} icon={<BarChartOutlined />} query={query}>
      {query.data && <WeeklyChart weekly={query.data} />}
    </TodayPanel>
  );
}
