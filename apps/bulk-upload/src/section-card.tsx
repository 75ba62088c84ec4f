import { Card } from 'antd';
import type { ReactNode } from 'react';
import styles from './bulk-upload.module.css';

export function SectionCard({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Card role="region" aria-label={title} title={<h2 className={styles.heading}>{title}</h2>}>
      <div className={styles.stack}>{children}</div>
    </Card>
  );
}
