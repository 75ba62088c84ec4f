import { findReference } from '@agent-panel/domain/core';
import { homeKindOf, isRental, yearlyRent } from '@agent-panel/domain/listings';
import { readValue } from '@agent-panel/ui/core';
import { CalculatorOutlined } from '@ant-design/icons';
import { Button, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ChangeNote } from '../form/fields/change-note';
import { NumberField } from '../form/fields/number-field';
import { useFormScope } from '../form/form-context';
import type { FormValues } from '../form/form-values';
import styles from '../form/property-form.module.css';
import { useFormValue } from '../form/use-form-value';
import { useHasSaleTerms } from '../form/use-sale-type';
import { RoiDialog, type CalculatorInputs } from './roi-dialog';

/** `replaced` is the ROI that a new price has taken the place of. */
export function RoiField({ replaced }: { replaced?: number }): ReactNode {
  const { t } = useTranslation();
  const form = Form.useFormInstance();
  const { inProject, setValues } = useFormScope();
  const hasSaleTerms = useHasSaleTerms();
  const isBlank = useFormValue(({ roi }) => roi === null);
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

  const replacedInWords = isBlank
    ? t('The ROI of {{roi}}% was for the old price, so it was cleared.', { roi: replaced })
    : t('The ROI of {{roi}}% was for the old price, so it was worked out again.', {
        roi: replaced,
      });

  // A unit's ROI is what its project promises to buyers.
  if (inProject && !hasSaleTerms) return null;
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
      {replaced !== undefined && (
        <ChangeNote
          text={replacedInWords}
          action={t('Keep {{roi}}%', { roi: replaced })}
          onAction={() => setValues({ roi: replaced })}
        />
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
