import { NumberInput, type NumberInputProps } from '@agent-panel/ui/core';
import type { Unread } from '@agent-panel/validation/core';
import type { ReactNode } from 'react';

export type TypedNumber = number | Unread | null;

interface Props extends NumberInputProps {
  limits: { min: number; max: number };
  onChange(value: TypedNumber): void;
}

/** Once it is left, it shows the number that the calculation uses: the nearest within its limits. */
export function CalculatorInput({ limits: { min, max }, ...input }: Props): ReactNode {
  const { value, onChange } = input;
  return (
    <NumberInput
      placeholder="0"
      {...input}
      onBlur={() => typeof value === 'number' && onChange(Math.min(Math.max(value, min), max))}
    />
  );
}
