import { thumbnailUrl } from '@agent-panel/domain/core';
import type { Inquiry } from '@agent-panel/validation/leads';
import { HomeOutlined } from '@ant-design/icons';
import { Avatar } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './inquiries.module.css';

export function InquiryProperty({ inquiry }: { inquiry: Inquiry }): ReactNode {
  const { t } = useTranslation();
  const { propertyImageURL, propertyName, propertyId, aboutProjectId } = inquiry;
  if (!propertyName) return <span className={styles.quiet}>{t('No particular property')}</span>;
  return (
    <div className={styles.property}>
      <Avatar
        alt=""
        shape="square"
        size={44}
        src={propertyImageURL && thumbnailUrl(propertyImageURL)}
        icon={<HomeOutlined aria-hidden />}
      />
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
