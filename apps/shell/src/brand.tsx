import { thumbnailUrl } from '@agent-panel/domain/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './page.module.css';
import { useSite } from './remotes/site';

export function useSiteName(): string {
  const { t } = useTranslation();
  return useSite().site?.config.brand?.name ?? t('Agent Panel');
}

export function Brand(): ReactNode {
  const logoUrl = useSite().site?.config.brand?.logoUrl;
  return (
    <span className={styles.brand}>
      <img
        src={logoUrl ? thumbnailUrl(logoUrl) : '/static/logo.svg'}
        alt=""
        width={32}
        height={32}
      />
      <bdi>{useSiteName()}</bdi>
    </span>
  );
}
