import { isPendingInquiry } from '@agent-panel/domain/leads';
import { Loaded } from '@agent-panel/ui/core';
import type { Contact } from '@agent-panel/validation/deals';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BuyerPanel } from '../buyers/buyer-panel';
import styles from '../deals.module.css';
import { ReachButtons } from '../reach-buttons';
import { RecordDialog } from '../record-dialog';
import { ClientTimeline } from './client-timeline';
import { useContactQuery } from './clients-api';
import { ContactEntries } from './contact-entries';

function ContactDetails({ contact }: { contact: Contact }): ReactNode {
  const { id, name, phone, email, entries } = contact;
  const inquiryId = entries.find(({ status }) => status && isPendingInquiry(status))?.inquiryId;
  return (
    <>
      <div className={styles.actions}>
        <span className={styles.words}>
          <bdi dir="ltr">{phone}</bdi>
          <bdi dir="ltr">{email}</bdi>
        </span>
        <ReachButtons
          name={name}
          phone={phone}
          email={email}
          inquiryId={inquiryId ?? contact.inquiryId}
        />
      </div>
      {inquiryId && <BuyerPanel inquiryId={inquiryId} />}
      <ClientTimeline contactId={id} />
      <ContactEntries contact={contact} />
    </>
  );
}

export function ContactDialog({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const query = useContactQuery(id);
  return (
    <RecordDialog title={query.currentData?.name ?? t('Client')} onClose={onClose}>
      <Loaded query={query}>{(contact) => <ContactDetails contact={contact} />}</Loaded>
    </RecordDialog>
  );
}
