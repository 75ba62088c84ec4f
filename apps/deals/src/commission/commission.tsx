import { callTo, request, UPLOAD_TIMEOUT_MS } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import {
  Loaded,
  PERIOD_LABELS,
  periodOf,
  useDownload,
  type PeriodName,
} from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import { ExportOutlined } from '@ant-design/icons';
import { Button, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCommissionQuery } from './commission-api';
import { CommissionDefaults } from './commission-defaults';
import { CommissionFigures } from './commission-figures';

const PERIODS = Object.keys(PERIOD_LABELS) as PeriodName[];

export function Commission(): ReactNode {
  const { t } = useTranslation();
  const { navigation, session } = useHost();
  const { pending, download } = useDownload();
  const name = PERIODS.find((each) => each === navigation.params['period']) ?? 'year';
  const params = periodOf(name);
  const save = (): Promise<boolean> =>
    download('commission.csv', () =>
      request(
        session.credentials,
        callTo('GET /api/commission/export-csv', {
          params,
          expect: 'blob',
          timeoutMs: UPLOAD_TIMEOUT_MS,
        }),
      ),
    );
  const query = useCommissionQuery(params);

  return (
    <>
      <div className={styles.actions}>
        <Select
          aria-label={t('Period')}
          style={{ inlineSize: 160 }}
          value={name}
          options={PERIODS.map((value) => ({ value, label: t(PERIOD_LABELS[value]) }))}
          onChange={(period) => navigation.setParams({ period })}
        />
        <Button icon={<ExportOutlined aria-hidden />} loading={Boolean(pending)} onClick={save}>
          {t('Export CSV')}
        </Button>
      </div>
      <Loaded query={query}>{(report) => <CommissionFigures report={report} />}</Loaded>
      <CommissionDefaults />
    </>
  );
}
