import { Button, Progress } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './bulk-upload.module.css';

interface Props {
  label: string;
  percent: number;
  onCancel(): void;
}

export function UploadProgress({ label, percent, onCancel }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.item}>
      <div className={styles.itemText}>
        <span role="status">{label}</span>
        <Progress percent={percent} status="active" aria-label={label} />
      </div>
      <Button onClick={onCancel}>{t('Cancel')}</Button>
    </div>
  );
}
