import { useCan } from '@agent-panel/remote-kit';
import type { LeadPage } from '@agent-panel/validation/clients';
import type { ListedInquiry } from '@agent-panel/validation/leads';
import { Alert, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BuyerPanel } from './buyers/buyer-panel';
import { ContactButtons } from './contact-buttons';
import styles from './inquiries.module.css';
import { InquiryProperty } from './inquiry-property';
import { LeadStanding } from './lead-standing';
import { ColleagueNotice } from './leads/colleague-notice';
import { CorrectLead } from './leads/correct-lead';
import { ListingLine } from './listing-line';
import { TemplateButton } from './messages/template-button';
import { ReceivedTime } from './received-time';
import { StatusAndNote } from './status-and-note';
import { AddTaskButton } from './tasks/add-task-button';

export function InquiryDetails({
  inquiry,
  page,
  onClose,
}: {
  inquiry: ListedInquiry;
  /** Undefined while only the list's copy is there. */
  page: LeadPage | undefined;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const worksClients = useCan('work-clients');
  const listing = page?.listing;

  const canCorrect = useCan('sell');
  const worksLeads = useCan('change-leads');

  return (
    <Flex vertical gap="middle">
      <Flex wrap justify="space-between" gap="small">
        <div className={styles.prospect}>
          <strong className={styles.name}>
            <bdi>{inquiry.name}</bdi>
          </strong>
          <div>
            <bdi dir="ltr">{inquiry.phone}</bdi>
          </div>
          <div>{inquiry.email}</div>
        </div>
        <ReceivedTime inquiry={inquiry} />
      </Flex>
      <Flex wrap gap="small">
        <ContactButtons showText inquiry={inquiry} />
        {worksClients && (
          <TemplateButton
            to={inquiry}
            lead={inquiry}
            viewings={page?.viewings}
            language={page?.work?.language}
          />
        )}
        {worksClients && <AddTaskButton about={{ inquiryId: inquiry.id }} />}
        {canCorrect && <CorrectLead inquiry={inquiry} />}
      </Flex>
      {inquiry.doNotContact && (
        <Alert showIcon type="error" title={t('This person has asked not to be contacted.')} />
      )}
      {worksLeads && <LeadStanding inquiry={inquiry} />}
      <ColleagueNotice colleague={page?.colleague} />
      <div className={styles.message}>
        <InquiryProperty inquiry={inquiry} />
        {listing && <ListingLine listing={listing} />}
        {inquiry.message && <p dir="auto">{inquiry.message}</p>}
      </div>
      <StatusAndNote inquiry={inquiry} onClose={onClose} />
      {/* Last, since it arrives late and would push the status from under the pointer. */}
      {page?.work && <BuyerPanel work={page.work} linksToContact />}
    </Flex>
  );
}
