import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { FormDialog, NumberInput } from '@agent-panel/ui/core';
import type { SpendInput, TargetInput } from '@agent-panel/validation/firms';
import { Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSetSpendMutation, useSetTargetMutation } from '../brokerage-api';
import { useSourceNames } from '../use-source-names';

function AmountField(): ReactNode {
  const { t } = useTranslation();
  return (
    <Form.Item name="amount" label={t('Amount (AED)')} extra={t('0 removes it.')}>
      <NumberInput kind="money" />
    </Form.Item>
  );
}

export interface OpenSpend extends Partial<SpendInput> {
  month: string;
  /** Of the row that was pressed. Without one, the dialog asks for the source. */
  name?: string;
}

export function SpendDialog({
  name,
  onClose,
  ...spend
}: OpenSpend & { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const sources = useSourceNames();
  const [setSpend] = useSetSpendMutation();
  return (
    <FormDialog<SpendInput>
      title={name ? t('Spend on {{name}}', { name }) : t('Add Spend')}
      description={t('All that it cost in this month.')}
      submitLabel={t('Save')}
      success={t('Saved')}
      initialValues={spend}
      send={(typed) => setSpend({ ...spend, ...typed }).unwrap()}
      onClose={onClose}
    >
      {!name && (
        <>
          <Form.Item name="source" label={t('Source')}>
            <Select
              showSearch={{ optionFilterProp: 'label' }}
              options={[...sources].map(([value, label]) => ({ value, label }))}
            />
          </Form.Item>
          <Form.Item
            name="campaign"
            label={t('Campaign')}
            extra={t('As its leads name it, or empty.')}
          >
            <Input dir="auto" maxLength={LEAD_LIMITS.campaign} />
          </Form.Item>
        </>
      )}
      <AmountField />
    </FormDialog>
  );
}

export interface OpenTarget extends Omit<TargetInput, 'amount'> {
  name: string;
  amount?: number;
}

export function TargetDialog({
  name,
  onClose,
  ...target
}: OpenTarget & { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const [setTarget] = useSetTargetMutation();
  return (
    <FormDialog<Pick<TargetInput, 'amount'>>
      title={t('Monthly target of {{name}}', { name })}
      description={t('It holds from this month on, until you set another.')}
      submitLabel={t('Save')}
      success={t('Saved')}
      initialValues={target}
      send={({ amount }) => setTarget({ ...target, amount }).unwrap()}
      onClose={onClose}
    >
      <AmountField />
    </FormDialog>
  );
}
