import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './page.module.css';

export function Brand(): ReactNode {
  const { t } = useTranslation();
  return (
    <span className={styles.brand}>
      <img src="/static/logo.svg" alt="" width={32} height={32} />
      <bdi>{t('Agent Panel')}</bdi>
    </span>
  );
}
