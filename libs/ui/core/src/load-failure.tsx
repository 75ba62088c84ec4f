import { failureOf } from '@agent-panel/api-client';
import { WarningOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './states.module.css';

interface Props {
  title: string;
  description?: string;
  /** Its message is shown as the cause. */
  error?: unknown;
  retryLabel?: string;
  onRetry(): void;
}

export function LoadFailure({ title, description, error, retryLabel, onRetry }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.state} role="alert">
      <span className={`${styles.icon} ${styles.failed}`} aria-hidden>
        <WarningOutlined />
      </span>
      <p className={styles.title}>{title}</p>
      {description && <p className={styles.detail}>{description}</p>}
      {error != null && <p className={styles.detail}>{t(failureOf(error).message)}</p>}
      <Button onClick={() => onRetry()}>{retryLabel ?? t('Retry')}</Button>
    </div>
  );
}
