import { useHost } from '@agent-panel/remote-kit';
import { PERIOD_LABELS, periodOf, type PeriodName } from '@agent-panel/ui/core';
import { Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOptions } from './use-options';

const PERIODS = Object.keys(PERIOD_LABELS) as PeriodName[];

function usePeriodName(): PeriodName {
  const { params } = useHost().navigation;
  return PERIODS.find((each) => each === params['period']) ?? 'year';
}

/** The period that is in the address. */
export const usePeriod = (): { from: string; to: string } => periodOf(usePeriodName());

export function PeriodSelect(): ReactNode {
  const { t } = useTranslation();
  const { setParams } = useHost().navigation;
  return (
    <Select
      aria-label={t('Period')}
      style={{ inlineSize: 160 }}
      value={usePeriodName()}
      options={useOptions(PERIOD_LABELS)}
      onChange={(period) => setParams({ period })}
    />
  );
}
