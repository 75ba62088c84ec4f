import { isFirstSale, isOffPlan } from '@agent-panel/domain/listings';
import { Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../fields/field';
import { FieldGroup } from '../fields/layout';
import { NumberField } from '../fields/number-field';
import { useFormValue } from '../use-form-value';
import { useIsRental } from '../use-sale-type';

/** What the portals ask of a sale, and of an unfinished home above all. */
export function OffPlan(): ReactNode {
  const { t } = useTranslation();
  const offered = useFormValue(({ constructionStatus, offeringType }) => ({
    constructionStatusId: constructionStatus?.id,
    offeringTypeId: offeringType?.id,
  }));
  const offPlanSale = useFormValue((values) => values.offPlanSale);
  const isUnfinished = isOffPlan(offered);
  const isNew = isFirstSale({ ...offered, offPlanSale });
  if (useIsRental()) return null;

  return (
    <FieldGroup title={isUnfinished ? t('Off-Plan') : t('Buying')}>
      {isUnfinished && isFirstSale(offered) === null && (
        <Field name="offPlanSale" label={t('New or Resale')}>
          <Select
            allowClear
            virtual={false}
            options={[
              { value: 'new', label: t('New') },
              { value: 'resale', label: t('Resale') },
            ]}
          />
        </Field>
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
