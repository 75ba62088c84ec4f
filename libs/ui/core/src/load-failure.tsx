import { failureOf, isExplained } from '@agent-panel/api-client';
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
  const failure = error == null ? null : failureOf(error);
  // With no reason from the server, the cause is only its status, which the words above may have.
  const isRepeat =
    failure?.kind === 'http' &&
    !isExplained(failure) &&
    `${title} ${description}`.includes(String(failure.status));
  return (
    <div className={styles.state} role="alert">
      <span className={`${styles.icon} ${styles.failed}`} aria-hidden>
        <WarningOutlined />
      </span>
      <p className={styles.title}>{title}</p>
      {description && <p className={styles.detail}>{description}</p>}
      {failure && !isRepeat && <p className={styles.detail}>{t(failure.message)}</p>}
      <Button onClick={() => onRetry()}>{retryLabel ?? t('Retry')}</Button>
    </div>
  );
}
