import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import styles from './bulk-upload.module.css';

interface Props {
  label: string;
  /** What follows from the present choice. */
  hint: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Choice({ label, hint, checked, onChange }: Props): ReactNode {
  return (
    <div>
      <Checkbox checked={checked} onChange={({ target }) => onChange(target.checked)}>
        {label}
      </Checkbox>
      <p className={styles.hint}>{hint}</p>
    </div>
  );
}
