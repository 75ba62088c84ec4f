import type { Inquiry, ListedInquiry } from '@agent-panel/validation/leads';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ContactButtons } from './contact-buttons';

export interface InquiryListProps {
  inquiries: ListedInquiry[];
  onOpen(inquiry: Inquiry): void;
}

export function InquiryActions({
  inquiry,
  onOpen,
}: { inquiry: Inquiry } & Pick<InquiryListProps, 'onOpen'>): ReactNode {
  const { t } = useTranslation();
  return (
    <Flex justify="space-between" gap="small">
      <Flex>
        <ContactButtons inquiry={inquiry} />
      </Flex>
      <Button
        aria-label={t('View the inquiry of {{name}}', { name: inquiry.name })}
        onClick={() => onOpen(inquiry)}
      >
        {t('View')}
      </Button>
    </Flex>
  );
}
