import { useHost } from '@agent-panel/remote-kit';
import { Loaded, PERIOD_LABELS } from '@agent-panel/ui/core';
import type { Meeting } from '@agent-panel/validation/firms';
import { Flex, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMeetingQuery } from '../brokerage-api';
import styles from '../brokerage.module.css';
import { MeetingTables } from './meeting-tables';
import { daysOf, recentMonths, WEEK } from './periods';

export function MeetingTab(): ReactNode {
  const { t, i18n } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const months = recentMonths();
  const period = [WEEK, ...months].find((known) => known === params['period']) ?? months[0] ?? WEEK;
  const days = daysOf(period);
  const query = useMeetingQuery(days, { refetchOnMountOrArgChange: true });
  const monthName = new Intl.DateTimeFormat(`${i18n.language}-AE`, {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  });

  return (
    <Flex vertical gap="middle">
      <Select
        aria-label={t('Period')}
        style={{ inlineSize: 200 }}
        value={period}
        options={[
          { value: WEEK, label: t(PERIOD_LABELS[WEEK]) },
          ...months.map((value) => ({ value, label: monthName.format(new Date(`${value}-01`)) })),
        ]}
        onChange={(chosen) => setParams({ period: chosen })}
      />
      <Loaded<Meeting> query={query}>
        {(meeting) => <MeetingTables meeting={meeting} days={days} />}
      </Loaded>
      <p className={styles.quiet}>
        {t(
          'Press a figure to see what it counts. Overdue tasks and open deals are as of now. Commission is that of the deals won, before VAT and after any co-broker.',
        )}
      </p>
    </Flex>
  );
}
