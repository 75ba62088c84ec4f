import { NumberInput, type NumberInputProps } from '@agent-panel/ui/core';
import type { ReactNode } from 'react';
import { useIsInherited } from '../form-context';
import { Field, type FieldProps } from './field';

type Props = Pick<FieldProps, 'name' | 'label' | 'required' | 'className'> &
  Pick<NumberInputProps, 'kind' | 'disabled' | 'onBlur'>;

export function NumberField({ kind, disabled, onBlur, ...item }: Props): ReactNode {
  const isInherited = useIsInherited();
  return (
    <Field {...item}>
      <NumberInput kind={kind} disabled={isInherited(item.name) || disabled} onBlur={onBlur} />
    </Field>
  );
}
