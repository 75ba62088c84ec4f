import { RowButton } from '@agent-panel/ui/core';
import type { Inquiry, ListedInquiry } from '@agent-panel/validation/leads';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ContactButtons } from './contact-buttons';
import { inquiriesApi } from './inquiries-api';
import styles from './inquiries.module.css';

export interface InquiryListProps {
  inquiries: ListedInquiry[];
  onOpen(inquiry: Inquiry): void;
}

export function InquiryActions({
  inquiry,
  onOpen,
}: { inquiry: ListedInquiry } & Pick<InquiryListProps, 'onOpen'>): ReactNode {
  const { t } = useTranslation();
  const prefetch = inquiriesApi.usePrefetch('leadPage');
  return (
    <Flex wrap gap="4px 0" className={styles.rowActions}>
      <ContactButtons inquiry={inquiry} />
      <RowButton
        className={styles.view}
        aria-label={t('View the inquiry of {{name}}', { name: inquiry.name })}
        onPointerDown={() => prefetch(String(inquiry.id), { ifOlderThan: 1 })}
        onClick={() => onOpen(inquiry)}
      >
        {t('View')}
      </RowButton>
    </Flex>
  );
}
