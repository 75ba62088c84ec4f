import { dubaiDate } from '@agent-panel/domain/listings';
import { DateInput, FormDialog, NumberInput } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { TransferInput } from '@agent-panel/validation/deals';
import { Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOptions } from '../use-options';
import { METHOD_LABELS } from './money-labels';

interface Props {
  title: string;
  /** Negative if the money goes the other way. */
  owed: number;
  send(transfer: TransferInput): Promise<unknown>;
  onClose(): void;
}

/** Money from a payer or to an agent, or back. */
export function TransferDialog({ title, owed, send, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <FormDialog<TransferInput>
      title={title}
      description={t('Record all of it or a part, once it has been paid.')}
      submitLabel={t('Save')}
      success={t('Payment recorded')}
      initialValues={{ amount: Math.abs(owed), paidOn: dubaiDate(new Date()) }}
      send={(values) => send({ ...values, isReturn: owed < 0 })}
      onClose={onClose}
    >
      <div className={styles.pair}>
        <Form.Item required name="amount" label={t('Amount')}>
          <NumberInput kind="money" />
        </Form.Item>
        <Form.Item required name="paidOn" label={t('Paid on')}>
          <DateInput />
        </Form.Item>
        <Form.Item required name="method" label={t('Method')}>
          <Select options={useOptions(METHOD_LABELS)} />
        </Form.Item>
        <Form.Item name="reference" label={t('Reference')}>
          <Input dir="auto" />
        </Form.Item>
      </div>
    </FormDialog>
  );
}
