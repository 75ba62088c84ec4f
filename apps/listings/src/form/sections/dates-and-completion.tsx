import { Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DateField } from '../fields/date-field';
import { ForASale } from '../fields/for-a-sale';
import { FieldGroup } from '../fields/layout';
import { NumberField } from '../fields/number-field';
import { useFormScope, useIsInherited } from '../form-context';

export function DatesAndCompletion(): ReactNode {
  const { t } = useTranslation();
  const { isProject, setValues } = useFormScope();
  const isInherited = useIsInherited();
  const quarters = [t('Q1 (Jan-Mar)'), t('Q2 (Apr-Jun)'), t('Q3 (Jul-Sep)'), t('Q4 (Oct-Dec)')];

  return (
    <FieldGroup title={t('Dates & Completion Status')}>
      {!isProject && <DateField name="addedOnDate" label={t('Added On')} />}
      <ForASale fields={['saleStartDate']}>
        <DateField name="saleStartDate" label={t('Sale Start Date')} />
      </ForASale>
      <ForASale fields={['handoverDate', 'handoverQta', 'completePCT']}>
        <DateField
          name="handoverDate"
          label={t('Handover Date')}
          onPicked={(day) => setValues({ handoverQta: Math.ceil(Number(day.slice(5, 7)) / 3) })}
        />
        <Form.Item name="handoverQta" label={t('Handover Quarter')}>
          <Select
            allowClear
            virtual={false}
            disabled={isInherited('handoverQta')}
            options={quarters.map((label, index) => ({ value: index + 1, label }))}
          />
        </Form.Item>
        <NumberField name="completePCT" kind="percent" label={t('Completion (%)')} />
      </ForASale>
    </FieldGroup>
  );
}
