import { useHost } from '@agent-panel/remote-kit';
import {
  lazyComponent,
  Loaded,
  PERIOD_LABELS,
  periodOf,
  useFormat,
  type PeriodName,
} from '@agent-panel/ui/core';
import { SOURCE_LABELS } from '@agent-panel/ui/leads';
import type { Figures, Performance } from '@agent-panel/validation/firms';
import { Card, Flex, Select, Skeleton, Statistic } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePerformanceQuery } from '../brokerage-api';
import styles from '../brokerage.module.css';
import { PortalFigures } from './portal-figures';

const LeadsChart = lazyComponent(
  async () => (await import('./leads-chart')).LeadsChart,
  <Skeleton active />,
);

type Column = [label: string, figure: (figures: Figures) => number | null];

const HEADLINES: Column[] = [
  ['Live listings', ({ liveListings }) => liveListings],
  ['Leads', ({ leads }) => leads],
  ['Unanswered', ({ unanswered }) => unanswered],
  ['Missed', ({ missed }) => missed],
  ['Median response, min', ({ medianResponseMinutes }) => medianResponseMinutes],
  ['Viewings', ({ viewings }) => viewings],
];

const COLUMNS = [
  ...HEADLINES,
  ...Object.entries(SOURCE_LABELS).map(([source, label]): Column => [
    label,
    ({ bySource }) => bySource[source] ?? 0,
  ]),
];

function Report({ total, agents, portals = [] }: Performance): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const written = (value: number | null): string => (value === null ? '–' : format.number(value));

  return (
    <>
      <div className={styles.figures}>
        {HEADLINES.map(([label, figure]) => (
          <Card key={label} size="small">
            <Statistic title={t(label)} formatter={() => written(figure(total))} />
          </Card>
        ))}
      </div>
      {total.leads > 0 && (
        <Card size="small" title={t('Leads by agent and source')}>
          <LeadsChart agents={agents} />
        </Card>
      )}
      <div className={styles.table} tabIndex={0} role="region" aria-label={t('Figures by agent')}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t('Agent')}</th>
              {COLUMNS.map(([label]) => (
                <th key={label} scope="col">
                  {t(label)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {agents.map((agent) => (
              <tr key={agent.id}>
                <th scope="row">
                  <bdi>{agent.name ?? t('Unassigned')}</bdi>
                </th>
                {COLUMNS.map(([label, figure]) => (
                  <td key={label}>{written(figure(agent))}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {portals.length > 0 && <PortalFigures portals={portals} />}
      <p className={styles.quiet}>
        {t(
          "A lead and its viewings count for whoever has it now, and a missed lead against whoever missed it. Live listings are today's.",
        )}
      </p>
    </>
  );
}

export function PerformanceTab(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const names = Object.keys(PERIOD_LABELS) as PeriodName[];
  const name = names.find((known) => known === params['period']) ?? 'days30';

  return (
    <Flex vertical gap="middle">
      <Select
        aria-label={t('Period')}
        style={{ inlineSize: 200 }}
        value={name}
        options={names.map((value) => ({ value, label: t(PERIOD_LABELS[value]) }))}
        onChange={(period) => setParams({ period })}
      />
      <Loaded<Performance> query={usePerformanceQuery(periodOf(name))}>
        {(report) => <Report {...report} />}
      </Loaded>
    </Flex>
  );
}
