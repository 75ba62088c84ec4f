import { Modal } from 'antd';
import type { ReactNode } from 'react';
import styles from './records.module.css';

interface Props {
  title: ReactNode;
  footer?: ReactNode;
  /** For two columns. */
  isWide?: boolean;
  children: ReactNode;
  onClose(): void;
}

/** A dialog that shows a record. Its forms open above it. */
export function RecordDialog({
  title,
  footer = null,
  isWide,
  children,
  onClose,
}: Props): ReactNode {
  return (
    <Modal
      open
      width={isWide ? 980 : 640}
      style={{ top: 24 }}
      title={
        <span className={styles.dialogTitle}>
          <bdi>{title}</bdi>
        </span>
      }
      footer={footer}
      onCancel={onClose}
    >
      <div className={styles.stack}>{children}</div>
    </Modal>
  );
}
