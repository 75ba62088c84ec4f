import { Spin } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './page.module.css';

export function LoadingOverlay(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.centred} role="status">
      <Spin size="large" />
      {t('Loading Dashboard')}
    </div>
  );
}
