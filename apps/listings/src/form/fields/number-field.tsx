import { NumberInput, type NumberInputProps } from '@agent-panel/ui';
import { Form, type FormItemProps } from 'antd';
import type { ReactNode } from 'react';

type Props = Pick<FormItemProps, 'name' | 'label' | 'required' | 'className'> &
  Pick<NumberInputProps, 'kind' | 'disabled'>;

export function NumberField({ kind, disabled, ...item }: Props): ReactNode {
  return (
    <Form.Item {...item}>
      <NumberInput kind={kind} disabled={disabled} />
    </Form.Item>
  );
}
