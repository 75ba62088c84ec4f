import { DateInput } from '@agent-panel/ui/core';
import { isUnread } from '@agent-panel/validation/core';
import type { ReactNode } from 'react';
import { useIsInherited } from '../form-context';
import styles from '../property-form.module.css';
import { Field } from './field';

interface Props {
  name: string;
  label: string;
  disabled?: boolean;
  /** Gets the day as `YYYY-MM-DD`, or null once it is cleared. */
  onChange?(day: string | null): void;
}

export function DateField({ name, label, disabled, onChange }: Props): ReactNode {
  const isInherited = useIsInherited();
  return (
    <Field name={name} label={label} className={styles.date}>
      <DateInput
        disabled={isInherited(name) || disabled}
        onChange={(day) => !isUnread(day) && onChange?.(day)}
      />
    </Field>
  );
}
