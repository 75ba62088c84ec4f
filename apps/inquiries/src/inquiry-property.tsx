import { Thumbnail } from '@agent-panel/ui/core';
import type { Inquiry } from '@agent-panel/validation/leads';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './inquiries.module.css';

export function InquiryProperty({ inquiry }: { inquiry: Inquiry }): ReactNode {
  const { t } = useTranslation();
  const { propertyImageURL, propertyName, propertyId, aboutProjectId } = inquiry;
  if (!propertyName) return <span className={styles.quiet}>{t('No particular property')}</span>;
  return (
    <div className={styles.property}>
      <Thumbnail url={propertyImageURL} />
      <div>
        <bdi className={styles.excerpt}>{propertyName}</bdi>
        {propertyId === null && (
          <div className={styles.quiet}>
            {aboutProjectId ? t('Off-plan project') : t('Listing deleted')}
          </div>
        )}
      </div>
    </div>
  );
}
