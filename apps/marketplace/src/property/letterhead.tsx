import { thumbnailUrl } from '@agent-panel/domain/core';
import { useHost } from '@agent-panel/remote-kit';
import type { PublicListing } from '@agent-panel/validation/marketplace';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './property.module.css';

/** Only on paper. A listing of no firm has the site's brand. */
export function Letterhead({ firm }: Pick<PublicListing, 'firm'>): ReactNode {
  const { t } = useTranslation();
  const { brand } = useHost().config;
  const { name, logoUrl } = firm ?? brand ?? {};
  if (!name) return null;
  return (
    <div className={styles.letterhead}>
      {logoUrl && <img src={thumbnailUrl(logoUrl)} alt="" />}
      <strong>
        <bdi>{name}</bdi>
      </strong>
      {firm?.orn && <span>{t('ORN {{orn}}', { orn: firm.orn })}</span>}
    </div>
  );
}
