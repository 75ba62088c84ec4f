import { calculateRoi } from '@agent-panel/domain/listings';
import { readValue } from '@agent-panel/ui/core';
import { isUnread } from '@agent-panel/validation/core';
import { listingFields } from '@agent-panel/validation/listings';
import { Button, Flex, Modal, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BuyingCostLines, PurchaseFields, type PurchaseInputs } from './buying-costs';
import { RoiInputFields, type TypedInputs } from './roi-inputs';
import { RoiResults } from './roi-results';
import styles from './roi.module.css';

export type CalculatorInputs = TypedInputs & PurchaseInputs;

interface Props {
  inputs: CalculatorInputs;
  onChange(inputs: CalculatorInputs): void;
  onApply(roi: number): void;
  onClose(): void;
}

export function RoiDialog({ inputs, onChange, onApply, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const numbers = Object.fromEntries(
    Object.entries(inputs).map(([name, value]) => [name, readValue(value)]),
  );
  const hasValue = Boolean(numbers['value']);
  const result = calculateRoi(numbers);
  const roi = Number(result.roi.toFixed(2));

  function obstacle(): string | undefined {
    if (Object.values(inputs).some(isUnread)) return t('Please correct the highlighted fields.');
    if (!hasValue) return t('Enter the property value first.');
    if (result.roi < 0) return t('A loss cannot be applied to the property.');
    const refusal = listingFields.roi.safeParse(roi).error?.issues[0];
    return refusal && t(refusal.message);
  }

  const footer = (
    <Flex wrap gap="small" align="center" justify="end">
      <Typography.Text type="secondary">{obstacle()}</Typography.Text>
      <Button onClick={onClose}>{t('Cancel')}</Button>
      <Button type="primary" disabled={obstacle() !== undefined} onClick={() => onApply(roi)}>
        {t('Apply this ROI')}
      </Button>
    </Flex>
  );

  return (
    <Modal
      open
      centered
      width={1220}
      title={t('ROI Calculator')}
      footer={footer}
      onCancel={onClose}
    >
      <div className={styles.layout}>
        <RoiInputFields inputs={inputs} onChange={onChange} />
        <RoiResults result={hasValue ? result : calculateRoi({})} />
        <div>
          <PurchaseFields
            inputs={inputs}
            onChange={(changes) => onChange({ ...inputs, ...changes })}
          />
          {hasValue && <BuyingCostLines price={result.used.value} inputs={inputs} />}
        </div>
      </div>
    </Modal>
  );
}
