import { Alert } from 'antd';
import type { ReactNode } from 'react';
import styles from '../desk.module.css';

export function RejectionNote({
  title,
  reason,
}: {
  title: string;
  reason: string | null | undefined;
}): ReactNode {
  if (!reason) return null;
  return (
    <Alert
      showIcon
      type="error"
      role="note"
      className={styles.notice}
      title={title}
      description={<bdi>{reason}</bdi>}
    />
  );
}
