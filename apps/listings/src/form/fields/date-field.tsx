import { DateInput } from '@agent-panel/ui/core';
import { Form } from 'antd';
import type { ReactNode } from 'react';
import { useIsInherited } from '../form-context';

interface Props {
  name: string;
  label: string;
  disabled?: boolean;
  /** Gets the day as `YYYY-MM-DD`. */
  onPicked?(day: string): void;
}

export function DateField({ name, label, disabled, onPicked }: Props): ReactNode {
  const isInherited = useIsInherited();
  return (
    <Form.Item name={name} label={label}>
      <DateInput
        disabled={isInherited(name) || disabled}
        onChange={(day) => typeof day === 'string' && onPicked?.(day)}
      />
    </Form.Item>
  );
}
