import { isPendingInquiry } from '@agent-panel/domain/leads';
import { Loaded } from '@agent-panel/ui/core';
import { Facts, ReachButtons, RecordDialog, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Contact } from '@agent-panel/validation/deals';
import { Button, Tag } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BuyerPanel } from '../buyers/buyer-panel';
import { ClientTimeline } from './client-timeline';
import { useContactQuery } from './clients-api';
import { ContactEntries } from './contact-entries';
import { PersonDialog } from './person-dialog';

function ContactDetails({ contact }: { contact: Contact }): ReactNode {
  const { t } = useTranslation();
  const [isEditing, setIsEditing] = useState(false);
  const { id, name, phone, email, phones, emails, tags, entries } = contact;
  const openLead = entries.find(({ status }) => status && isPendingInquiry(status));
  const inquiryId = openLead?.inquiryId ?? contact.inquiryId;
  const stopEditing = (): void => setIsEditing(false);
  return (
    <>
      <div className={styles.actions}>
        <span className={styles.words}>
          {[...phones, ...emails].map((address) => (
            <bdi key={address} dir="ltr">
              {address}
            </bdi>
          ))}
        </span>
        <ReachButtons name={name} phone={phone} email={email} inquiryId={inquiryId} />
        {contact.canEdit && <Button onClick={() => setIsEditing(true)}>{t('Edit')}</Button>}
      </div>
      <Facts
        items={[
          [t('Responsible agent'), contact.agentName],
          [t('Language'), contact.language],
          [t('Nationality'), contact.nationality],
          [t('Tags'), tags.length > 0 && tags.map((tag) => <Tag key={tag}>{tag}</Tag>)],
        ]}
      />
      {isEditing && <PersonDialog contact={contact} onSaved={stopEditing} onClose={stopEditing} />}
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
