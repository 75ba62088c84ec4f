import { DateInput } from '@agent-panel/ui';
import { Form } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  name: string;
  label: string;
  disabled?: boolean;
  /** Gets the day as `YYYY-MM-DD`. */
  onPicked?(day: string): void;
}

export function DateField({ name, label, disabled, onPicked }: Props): ReactNode {
  return (
    <Form.Item name={name} label={label}>
      <DateInput
        disabled={disabled}
        onChange={(day) => typeof day === 'string' && onPicked?.(day)}
      />
    </Form.Item>
  );
}
