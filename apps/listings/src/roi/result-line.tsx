import { Progress } from 'antd';
import type { ReactNode } from 'react';
import styles from './roi.module.css';

export function Line({
  label,
  value,
  bar,
}: {
  label: string;
  value: string;
  bar?: number;
}): ReactNode {
  return (
    <>
      <p className={styles.line}>
        <span>{label}</span> <strong dir="ltr">{value}</strong>
      </p>
      {bar !== undefined && (
        <Progress
          percent={bar}
          status="normal"
          showInfo={false}
          strokeColor="var(--ant-color-primary)"
          aria-label={label}
        />
      )}
    </>
  );
}
