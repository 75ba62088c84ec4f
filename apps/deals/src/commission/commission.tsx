import { callTo } from '@agent-panel/api-client';
import { Loaded } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportButton } from '../export-button';
import { PeriodSelect, usePeriod } from '../period-select';
import { useCommissionQuery } from './commission-api';
import { CommissionDefaults } from './commission-defaults';
import { CommissionFigures } from './commission-figures';

export function Commission(): ReactNode {
  const { t } = useTranslation();
  const params = usePeriod();
  const query = useCommissionQuery(params);
  return (
    <>
      <div className={styles.actions}>
        <PeriodSelect />
        <ExportButton
          fileName="commission.csv"
          call={callTo('GET /api/commission/export-csv', { params })}
        >
          {t('Export CSV')}
        </ExportButton>
      </div>
      <Loaded query={query}>{(report) => <CommissionFigures report={report} />}</Loaded>
      <CommissionDefaults />
    </>
  );
}
