import { NumberInput, type NumberInputProps } from '@agent-panel/ui/core';
import { Form, type FormItemProps } from 'antd';
import type { ReactNode } from 'react';
import { useIsInherited } from '../form-context';

type Props = Pick<FormItemProps, 'name' | 'label' | 'required' | 'className'> &
  Pick<NumberInputProps, 'kind' | 'disabled' | 'onBlur'>;

export function NumberField({ kind, disabled, onBlur, ...item }: Props): ReactNode {
  const isInherited = useIsInherited();
  return (
    <Form.Item {...item}>
      <NumberInput kind={kind} disabled={isInherited(item.name) || disabled} onBlur={onBlur} />
    </Form.Item>
  );
}
