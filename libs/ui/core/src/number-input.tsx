import { readTypedNumber, type NumberKind, type Reading } from '@agent-panel/validation/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from './formatters';
import { TypedInput, type TypedInputProps } from './typed-input';

export interface NumberInputProps extends Omit<TypedInputProps<number>, 'min' | 'max'> {
  /** Decides the units and words that may stand beside the digits. */
  kind: NumberKind;
  /** For a field that no schema checks: a number outside it counts as unread. */
  range?: { min: number; max: number };
  /** A year has no thousands separator. */
  isYear?: boolean;
}

/** With every decimal, and a fourth where three could be taken for thousands. */
const write = (value: number): string =>
  formatNumber(value, 'en', { maximumFractionDigits: 20 }).replace(/^-?\d{1,3}\.\d{3}$/, '$&0');

/** Reads a number as an import would. Text that it cannot read stops a form's save. */
export function NumberInput({ kind, range, isYear, ...input }: NumberInputProps): ReactNode {
  const { t } = useTranslation();

  function read(text: string): Reading<number> {
    const reading = readTypedNumber(text, kind);
    if (!range || 'fault' in reading || reading.value === null) return reading;
    if (reading.value >= range.min && reading.value <= range.max) return reading;
    const [min, max] = [range.min, range.max].map(write);
    return { fault: t('Enter a number from {{min}} to {{max}}.', { min, max }) };
  }

  return <TypedInput inputMode="decimal" {...input} read={read} write={isYear ? String : write} />;
}
