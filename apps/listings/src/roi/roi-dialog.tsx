import { calculateRoi, type RoiInputs } from '@agent-panel/domain';
import { listingFields } from '@agent-panel/validation';
import { Button, Flex, Modal, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BuyingCostLines, PurchaseFields, type PurchaseInputs } from './buying-costs';
import { RoiInputFields } from './roi-inputs';
import { RoiResults } from './roi-results';
import styles from './roi.module.css';

export type CalculatorInputs = RoiInputs & PurchaseInputs;

interface Props {
  inputs: CalculatorInputs;
  onChange(inputs: CalculatorInputs): void;
  onApply(roi: number): void;
  onClose(): void;
}

export function RoiDialog({ inputs, onChange, onApply, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const result = calculateRoi(inputs);
  const roi = Number(result.roi.toFixed(2));

  function obstacle(): string | undefined {
    if (!inputs.value) return t('Enter the property value first.');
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
        <RoiResults result={inputs.value ? result : calculateRoi({})} />
        <div>
          <PurchaseFields
            inputs={inputs}
            onChange={(changes) => onChange({ ...inputs, ...changes })}
          />
          {Boolean(inputs.value) && <BuyingCostLines price={result.used.value} inputs={inputs} />}
        </div>
      </div>
    </Modal>
  );
}
