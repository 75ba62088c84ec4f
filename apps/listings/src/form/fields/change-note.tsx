import { Button } from 'antd';
import type { ReactNode } from 'react';
import styles from '../property-form.module.css';

interface Props {
  text: string;
  /** The way back. */
  action?: string;
  onAction?(): void;
}

/** Says what a change of one field did to others. */
export function ChangeNote({ text, action, onAction }: Props): ReactNode {
  return (
    <p role="status" className={`${styles.whole} ${styles.changeNote}`}>
      {text}{' '}
      {action && (
        <Button size="small" onClick={onAction}>
          {action}
        </Button>
      )}
    </p>
  );
}
