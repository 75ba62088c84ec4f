import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Row } from '../my-listings-api';
import styles from '../my-listings.module.css';

export function AgentName({ listing }: { listing: Row }): ReactNode {
  const { t } = useTranslation();
  if (listing.agentName === undefined) return null;
  return (
    <div className={styles.lines}>
      <bdi>{listing.agentName ?? t('Unassigned')}</bdi>
      {!listing.isFirms && <span className={styles.quiet}>{t('Their own')}</span>}
    </div>
  );
}
