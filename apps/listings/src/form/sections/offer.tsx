import {
  canHaveStage,
  isRental,
  RENTAL_PERIODS,
  type RentalPeriod,
} from '@agent-panel/domain/listings';
import { Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../fields/field';
import { FieldGroup } from '../fields/layout';
import { NumberField } from '../fields/number-field';
import { ReferenceField } from '../fields/reference-field';
import { useFormScope } from '../form-context';
import type { FormValues } from '../form-values';
import { useReferenceList } from '../use-reference-list';
import { useIsRental } from '../use-sale-type';

/** The first question, since it decides which of the others apply. */
export function Offer(): ReactNode {
  const { t } = useTranslation();
  const form = Form.useFormInstance<FormValues>();
  const { isProject, setValues } = useFormScope();
  const saleTypes = useReferenceList('saleTypes');
  const isForRent = useIsRental();
  const periods: Record<RentalPeriod, string> = {
    year: t('Yearly'),
    month: t('Monthly'),
    week: t('Weekly'),
    day: t('Daily'),
  };

  function suitFieldsTo(saleTypeId: number): void {
    if (isProject || !isRental(saleTypeId)) return;
    const { rentalPeriod, constructionStatus, projectIdOfThis } = form.getFieldsValue(
      true,
    ) as FormValues;
    const keepsStage = projectIdOfThis || canHaveStage(saleTypeId, constructionStatus?.id);
    setValues({
      rentalPeriod: rentalPeriod ?? 'year',
      ...(!keepsStage && { constructionStatus: { id: null } }),
    });
  }

  return (
    <FieldGroup title={t('Sale or Rent')}>
      <ReferenceField
        name="saleType"
        label={t('Sale Type')}
        items={saleTypes.items}
        onChange={suitFieldsTo}
      />
      {isForRent && !isProject && (
        <>
          <Field name="rentalPeriod" label={t('Rental Period')}>
            <Select
              virtual={false}
              options={RENTAL_PERIODS.map((value) => ({ value, label: periods[value] }))}
            />
          </Field>
          <NumberField name="numOfCheques" kind="count" label={t('Cheques')} />
        </>
      )}
    </FieldGroup>
  );
}
