import { Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DateField } from '../fields/date-field';
import { FieldGroup } from '../fields/layout';
import { NumberField } from '../fields/number-field';
import { useFormScope } from '../form-context';

export function DatesAndCompletion(): ReactNode {
  const { t } = useTranslation();
  const { inProject, isProject, setValues } = useFormScope();
  const quarters = [t('Q1 (Jan-Mar)'), t('Q2 (Apr-Jun)'), t('Q3 (Jul-Sep)'), t('Q4 (Oct-Dec)')];

  return (
    <FieldGroup title={t('Dates & Completion Status')}>
      {!isProject && <DateField name="addedOnDate" label={t('Added On')} />}
      <DateField name="saleStartDate" label={t('Sale Start Date')} disabled={inProject} />
      <DateField
        name="handoverDate"
        label={t('Handover Date')}
        disabled={inProject}
        onPicked={(day) => setValues({ handoverQta: Math.floor(day.month() / 3) + 1 })}
      />
      <Form.Item name="handoverQta" label={t('Handover Quarter')}>
        <Select
          allowClear
          virtual={false}
          disabled={inProject}
          options={quarters.map((label, index) => ({ value: index + 1, label }))}
        />
      </Form.Item>
      <NumberField name="completePCT" label={t('Completion (%)')} disabled={inProject} />
    </FieldGroup>
  );
}
