import { findReference } from '@agent-panel/domain/core';
import { homeKindOf, isRental, yearlyRent } from '@agent-panel/domain/listings';
import { readValue } from '@agent-panel/ui/core';
import { CalculatorOutlined } from '@ant-design/icons';
import { Button, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NumberField } from '../form/fields/number-field';
import { useFormScope } from '../form/form-context';
import type { FormValues } from '../form/form-values';
import styles from '../form/property-form.module.css';
import { RoiDialog, type CalculatorInputs } from './roi-dialog';

export function RoiField(): ReactNode {
  const { t } = useTranslation();
  const form = Form.useFormInstance();
  const { inProject, setValues } = useFormScope();
  const [isOpen, setIsOpen] = useState(false);
  // Kept here, so that closing the calculator loses none of them.
  const [inputs, setInputs] = useState<CalculatorInputs>({});

  function open(): void {
    const values = form.getFieldsValue(true) as FormValues;
    const { saleType, rentalPeriod, propertyCategory } = values;
    const amount = readValue(values.amount);
    const category = findReference('propertyCategories', propertyCategory?.id);
    const known = isRental(saleType?.id)
      ? { rent: amount ? yearlyRent(amount, rentalPeriod) : inputs.rent }
      : { value: amount || inputs.value };
    setInputs({
      ...inputs,
      ...known,
      kind: category ? homeKindOf(category.name) : inputs.kind,
    });
    setIsOpen(true);
  }

  function apply(roi: number): void {
    setValues({ roi });
    setIsOpen(false);
  }

  return (
    <>
      <NumberField name="roi" label={t('ROI (%)')} kind="percent" />
      {!inProject && (
        <Form.Item className={styles.besideFields}>
          <Button block icon={<CalculatorOutlined aria-hidden />} onClick={open}>
            {t('Calculate ROI')}
          </Button>
        </Form.Item>
      )}
      {isOpen && (
        <RoiDialog
          inputs={inputs}
          onChange={setInputs}
          onApply={apply}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
