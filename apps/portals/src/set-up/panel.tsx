import { Card } from 'antd';
import { useId, type ReactNode } from 'react';
import styles from '../portals.module.css';

export function Panel({
  title,
  mark,
  children,
}: {
  title: string;
  mark?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <Card role="region" aria-labelledby={id}>
      <div className={styles.stack}>
        <div className={styles.heading}>
          <h2 id={id}>{title}</h2>
          {mark}
        </div>
        {children}
      </div>
    </Card>
  );
}
