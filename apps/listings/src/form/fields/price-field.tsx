import { isPriceOnRequest, PRICE_ON_REQUEST } from '@agent-panel/domain/listings';
import { Checkbox, Form, Input } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormScope } from '../form-context';
import type { FormValues } from '../form-values';
import styles from '../property-form.module.css';
import { NumberField } from './number-field';

/** An amount, or none because it is on request. */
export function PriceField({ onBlur }: { onBlur(): void }): ReactNode {
  const { t } = useTranslation();
  const form = Form.useFormInstance<FormValues>();
  const { setValues } = useFormScope();
  // Not read from the field, which holds 0 on the way to 0.9M.
  const [isOnRequest, setIsOnRequest] = useState(() =>
    isPriceOnRequest(form.getFieldValue('amount')),
  );
  const typed = useRef<FormValues['amount']>(undefined);
  const label = t('Property Amount (AED)');

  function toggle(isChecked: boolean): void {
    if (isChecked) typed.current = (form.getFieldsValue(true) as FormValues).amount;
    setValues({ amount: isChecked ? PRICE_ON_REQUEST : typed.current });
    setIsOnRequest(isChecked);
  }

  return (
    <div className={`${styles.half} ${styles.price}`}>
      {isOnRequest ? (
        <Form.Item label={label}>
          <Input disabled aria-label={label} />
        </Form.Item>
      ) : (
        <NumberField name="amount" kind="money" label={label} required onBlur={onBlur} />
      )}
      <Checkbox checked={isOnRequest} onChange={({ target }) => toggle(target.checked)}>
        {t('Price on request')}
      </Checkbox>
    </div>
  );
}
