import {
  buyingCosts,
  dubaiDate,
  NOC_LIMITS,
  ratesOn,
  type HomeKind,
} from '@agent-panel/domain/listings';
import { readValue, useFormat } from '@agent-panel/ui/core';
import { Form, Radio, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CalculatorInput, type TypedNumber } from './calculator-input';
import { Line } from './result-line';
import styles from './roi.module.css';

export interface PurchaseInputs {
  kind?: HomeKind;
  noc?: TypedNumber;
}

interface Props {
  inputs: PurchaseInputs;
  onChange(changes: PurchaseInputs): void;
}

export function PurchaseFields({ inputs, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <section>
      <h3 className={styles.heading}>{t('Buying in Dubai')}</h3>
      <div className={styles.inputs}>
        <Form.Item layout="vertical" label={t("Developer's NOC Fee")} htmlFor="roi-noc">
          <CalculatorInput
            id="roi-noc"
            limits={NOC_LIMITS}
            kind="money"
            suffix={t('AED')}
            value={inputs.noc}
            onChange={(noc) => onChange({ noc })}
          />
        </Form.Item>
        <Form.Item>
          <Radio.Group
            aria-label={t('Kind of property')}
            value={inputs.kind ?? 'apartment'}
            options={[
              { value: 'apartment', label: t('Apartment') },
              { value: 'villa-or-land', label: t('Villa or land') },
            ]}
            onChange={({ target }) => onChange({ kind: target.value as HomeKind })}
          />
        </Form.Item>
      </div>
    </section>
  );
}

export function BuyingCostLines({
  price,
  inputs: { kind = 'apartment', noc },
}: {
  price: number;
  inputs: PurchaseInputs;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const rates = ratesOn(dubaiDate(new Date()));
  const costs = buyingCosts({ price, kind, noc: readValue(noc) ?? 0 }, rates);
  const money = (amount: number): string => format.money(amount, 2);

  return (
    <section className={styles.result}>
      <h3 className={styles.heading}>{t('Buying Costs')}</h3>
      <div className={styles.costs}>
        <Line
          label={t('Transfer fee, {{percent}}%', { percent: rates.transferPercent })}
          value={money(costs.transfer)}
        />
        <Line
          label={t('Agency, {{percent}}% + {{vat}}% VAT', {
            percent: rates.agencyPercent,
            vat: rates.vatPercent,
          })}
          value={money(costs.agency)}
        />
        <Line label={t('Trustee fee')} value={money(costs.trustee)} />
        <Line label={t('Admin fee')} value={money(costs.admin)} />
        <Line label={t("Developer's NOC")} value={money(costs.noc)} />
      </div>
      <Line label={t('All fees')} value={money(costs.fees)} />
      <Line label={t('Total with the price')} value={money(costs.total)} />
      <Typography.Text type="secondary">
        {t('Rates as of {{date}}, for a cash purchase. They are not part of the ROI.', {
          date: format.date(rates.from),
        })}
      </Typography.Text>
    </section>
  );
}
