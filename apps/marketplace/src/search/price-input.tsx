import { MAX_PRICE_FILTER } from '@agent-panel/validation';
import { InputNumber } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  label: string;
  value: number | undefined;
  /** Called on Enter and on leaving the field, so that half a number is never searched for. */
  onChange(value: number | undefined): void;
}

export function PriceInput({ label, value, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  // Undefined while nothing is being typed, and null once the field is emptied.
  const [typed, setTyped] = useState<number | null>();

  function commit(): void {
    if (typed === undefined) return;
    onChange(typed === null ? undefined : Math.min(Math.max(typed, 0), MAX_PRICE_FILTER));
    setTyped(undefined);
  }

  return (
    <InputNumber<number>
      aria-label={label}
      placeholder={label}
      prefix={t('AED')}
      inputMode="numeric"
      controls={false}
      value={typed === undefined ? (value ?? null) : typed}
      formatter={(amount, { userTyping, input }) =>
        userTyping ? input : String(amount ?? '').replace(/\B(?=(\d{3})+$)/g, ',')
      }
      onChange={setTyped}
      onBlur={commit}
      onPressEnter={commit}
    />
  );
}
