import { isRental, RENTAL_PERIODS, type RentalPeriod } from '@agent-panel/domain';
import { Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldGroup } from '../fields/layout';
import { NumberField } from '../fields/number-field';

export function RentalTerms(): ReactNode {
  const { t } = useTranslation();
  const saleTypeId = Form.useWatch<number | undefined>(['saleType', 'id'], { preserve: true });
  if (!isRental(saleTypeId)) return null;

  const periods: Record<RentalPeriod, string> = {
    year: t('Yearly'),
    month: t('Monthly'),
    week: t('Weekly'),
    day: t('Daily'),
  };
  return (
    <FieldGroup title={t('Rental Terms')}>
      <Form.Item name="rentalPeriod" label={t('Rental Period')}>
        <Select
          virtual={false}
          options={RENTAL_PERIODS.map((value) => ({ value, label: periods[value] }))}
        />
      </Form.Item>
      <NumberField name="numOfCheques" label={t('Cheques')} zeroWhenCleared={false} />
    </FieldGroup>
  );
}
