import { isFirstSale, isOffPlan } from '@agent-panel/domain/listings';
import { Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldGroup } from '../fields/layout';
import { NumberField } from '../fields/number-field';
import type { FormValues } from '../form-values';
import { useIsRental } from '../use-sale-type';

const WATCH = { preserve: true };

/** What the portals ask of a sale, and of an unfinished home above all. */
export function OffPlan(): ReactNode {
  const { t } = useTranslation();
  const offered = {
    constructionStatusId: Form.useWatch<number>(['constructionStatus', 'id'], WATCH),
    offeringTypeId: Form.useWatch<number>(['offeringType', 'id'], WATCH),
  };
  const offPlanSale = Form.useWatch<FormValues['offPlanSale']>('offPlanSale', WATCH);
  const isUnfinished = isOffPlan(offered);
  const isNew = isFirstSale({ ...offered, offPlanSale });
  if (useIsRental()) return null;

  return (
    <FieldGroup title={isUnfinished ? t('Off-Plan') : t('Buying')}>
      {isUnfinished && isFirstSale(offered) === null && (
        <Form.Item name="offPlanSale" label={t('New or Resale')}>
          <Select
            allowClear
            virtual={false}
            options={[
              { value: 'new', label: t('New') },
              { value: 'resale', label: t('Resale') },
            ]}
          />
        </Form.Item>
      )}
      <NumberField name="downPayment" kind="money" label={t('Down Payment (AED)')} />
      {isUnfinished && isNew && (
        <NumberField name="dldWaiver" kind="percent" label={t('DLD Fee Waiver (%)')} />
      )}
      {isUnfinished && isNew === false && (
        <>
          <NumberField name="originalPrice" kind="money" label={t('Original Price (AED)')} />
          <NumberField name="amountPaid" kind="money" label={t('Amount Paid (AED)')} />
        </>
      )}
    </FieldGroup>
  );
}
