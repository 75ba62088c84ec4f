import type { RoiResult } from '@agent-panel/domain/listings';
import { useFormat } from '@agent-panel/ui/core';
import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Line } from './result-line';
import styles from './roi.module.css';

const percent = (rate: number): string => `${rate.toFixed(2)}%`;

export function RoiResults({ result }: { result: RoiResult }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const money = (amount: number): string => format.money(amount || 0, 2);
  const { used, bars } = result;

  return (
    <section className={styles.result}>
      <h3 className={styles.heading}>{t('Calculated ROI')}</h3>
      <Typography.Text
        className={styles.roi}
        role="status"
        type={result.roi < 0 ? 'danger' : undefined}
      >
        {percent(result.roi)}
      </Typography.Text>
      <Line label={t('Annual Cash Flow')} value={money(result.cashFlow)} bar={bars.cashFlow} />
      <Line label={t('Cap Rate')} value={percent(result.capRate)} bar={bars.capRate} />
      <Line label={t('Gross Yield')} value={percent(result.grossYield)} />
      <Line label={t('Appreciation')} value={money(result.appreciation)} />
      <Line
        label={t('Total Return')}
        value={`${money(result.totalReturn)} (${percent(result.totalReturnRate)})`}
      />

      <div className={styles.working}>
        <h3 className={styles.heading}>{t('How it is worked out')}</h3>
        <Line label={t('Rent')} value={money(used.rent)} />
        <Line label={t('Less vacancy')} value={money(-result.vacancyLoss)} />
        <Line label={t('Less running costs')} value={money(-result.runningCosts)} />
        <Line label={t('Net income')} value={money(result.netIncome)} />
        <Line label={t('Less mortgage interest')} value={money(-used.mortgageInterest)} />
        <Line label={t('Cash flow')} value={money(result.cashFlow)} />
        <p>
          {t(
            'ROI is cash flow ÷ value. Cap rate is net income ÷ value. Total return adds appreciation to the cash flow.',
          )}
        </p>
        <p>{t('Gross yield is rent ÷ value, before any cost.')}</p>
      </div>
      <Typography.Text type="secondary">
        {t('This is an estimate. Actual returns may vary with market conditions.')}
      </Typography.Text>
    </section>
  );
}
