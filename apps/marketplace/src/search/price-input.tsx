import { NumberInput } from '@agent-panel/ui/core';
import { isUnread, type Unread } from '@agent-panel/validation/core';
import { MAX_PRICE_FILTER } from '@agent-panel/validation/marketplace';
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
  const [typed, setTyped] = useState<number | Unread | null>();

  function commit(): void {
    if (typed === undefined || isUnread(typed)) return;
    onChange(typed ?? undefined);
    setTyped(undefined);
  }

  return (
    <NumberInput
      kind="money"
      range={{ min: 0, max: MAX_PRICE_FILTER }}
      aria-label={label}
      placeholder={label}
      prefix={t('AED')}
      value={typed === undefined ? value : typed}
      onChange={setTyped}
      onBlur={commit}
      onPressEnter={commit}
    />
  );
}
