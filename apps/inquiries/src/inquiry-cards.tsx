import type { ListedInquiry } from '@agent-panel/validation/leads';
import { Flex } from 'antd';
import { memo, type ReactNode } from 'react';
import styles from './inquiries.module.css';
import { InquiryActions, type InquiryListProps } from './inquiry-actions';
import { InquiryProperty } from './inquiry-property';
import { StatusTag } from './inquiry-status';
import { NextSteps, OriginTags } from './lead-marks';
import { ReceivedTime } from './received-time';
import { LeadAgent } from './team/assigning';

const InquiryCard = memo(function InquiryCard({
  inquiry,
  onOpen,
}: { inquiry: ListedInquiry } & Pick<InquiryListProps, 'onOpen'>): ReactNode {
  return (
    <article className={styles.card} aria-label={inquiry.name}>
      <Flex justify="space-between" align="start" gap="small">
        <div className={styles.prospect}>
          <div className={styles.who}>
            <strong>
              <bdi>{inquiry.name}</bdi>
            </strong>
            <OriginTags inquiry={inquiry} />
          </div>
          <ReceivedTime inquiry={inquiry} />
          <NextSteps inquiry={inquiry} />
        </div>
        <StatusTag status={inquiry.status} />
      </Flex>
      {inquiry.message && <bdi className={styles.excerpt}>{inquiry.message}</bdi>}
      <InquiryProperty inquiry={inquiry} />
      <LeadAgent inquiry={inquiry} />
      <InquiryActions inquiry={inquiry} onOpen={onOpen} />
    </article>
  );
});

export const InquiryCards = memo(function InquiryCards({
  inquiries,
  onOpen,
}: InquiryListProps): ReactNode {
  return (
    <Flex vertical gap="small">
      {inquiries.map((inquiry) => (
        <InquiryCard key={inquiry.id} inquiry={inquiry} onOpen={onOpen} />
      ))}
    </Flex>
  );
});
