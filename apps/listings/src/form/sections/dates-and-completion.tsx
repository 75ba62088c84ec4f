import { readValue } from '@agent-panel/ui/core';
import { Form, Select } from 'antd';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DateField } from '../fields/date-field';
import { Field } from '../fields/field';
import { ForASale } from '../fields/for-a-sale';
import { FieldGroup } from '../fields/layout';
import { NumberField } from '../fields/number-field';
import { useFormScope, useIsInherited } from '../form-context';
import { useHasSaleTerms } from '../use-sale-type';

const quarterOf = (day: string): number => Math.ceil(Number(day.slice(5, 7)) / 3);

export function DatesAndCompletion(): ReactNode {
  const { t } = useTranslation();
  const { isProject, setValues } = useFormScope();
  const isInherited = useIsInherited();
  const hasSaleTerms = useHasSaleTerms();
  const form = Form.useFormInstance();
  const lastDay = useRef(readValue<string>(form.getFieldValue('handoverDate')));
  const quarters = [t('Q1 (Jan-Mar)'), t('Q2 (Apr-Jun)'), t('Q3 (Jul-Sep)'), t('Q4 (Oct-Dec)')];

  /** The quarter goes with the date that gave it. One that was chosen apart from a date stays. */
  function followDate(day: string | null): void {
    if (day) setValues({ handoverQta: quarterOf(day) });
    else if (lastDay.current && quarterOf(lastDay.current) === form.getFieldValue('handoverQta'))
      setValues({ handoverQta: null });
    lastDay.current = day;
  }

  return (
    <FieldGroup title={t('Dates & Completion Status')}>
      {!isProject && <DateField name="addedOnDate" label={t('Added On')} />}
      {hasSaleTerms && <DateField name="saleStartDate" label={t('Sale Start Date')} />}
      <ForASale fields={['handoverDate', 'handoverQta', 'completePCT']}>
        <DateField name="handoverDate" label={t('Handover Date')} onChange={followDate} />
        <Field name="handoverQta" label={t('Handover Quarter')}>
          <Select
            allowClear
            virtual={false}
            disabled={isInherited('handoverQta')}
            options={quarters.map((label, index) => ({ value: index + 1, label }))}
          />
        </Field>
        <NumberField name="completePCT" kind="percent" label={t('Completion (%)')} />
      </ForASale>
    </FieldGroup>
  );
}
