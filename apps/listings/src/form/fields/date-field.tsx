import { DateInput } from '@agent-panel/ui/core';
import { Form } from 'antd';
import type { ReactNode } from 'react';
import { useIsInherited } from '../form-context';
import styles from '../property-form.module.css';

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
    <Form.Item name={name} label={label} className={styles.date}>
      <DateInput
        disabled={isInherited(name) || disabled}
        onChange={(day) => typeof day === 'string' && onPicked?.(day)}
      />
    </Form.Item>
  );
}
