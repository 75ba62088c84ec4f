import { useHost } from '@agent-panel/remote-kit';
import { Loaded, Tag, useAction } from '@agent-panel/ui/core';
import {
  Facts,
  ReachButtons,
  RecordDialog,
  TitledBox,
  recordStyles as styles,
} from '@agent-panel/ui/deals';
import type { PersonPage } from '@agent-panel/validation/clients';
import type { Contact } from '@agent-panel/validation/deals';
import { Button, Switch } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BuyerPanel } from '../buyers/buyer-panel';
import { Viewings } from '../follow-up/viewings';
import { usePersonPageQuery } from '../inquiries-api';
import layout from '../inquiries.module.css';
import { StatusTag } from '../inquiry-status';
import { NextSteps, OriginTags } from '../lead-marks';
import { ColleagueNotice } from '../leads/colleague-notice';
import { TemplateButton } from '../messages/template-button';
import { AddTaskButton } from '../tasks/add-task-button';
import { TaskList } from '../tasks/task-list';
import { ClientTimeline } from './client-timeline';
import { useChangeContactMutation } from './clients-api';
import { ContactEntries } from './contact-entries';
import { IdentityButton } from './identity-button';
import { OwnedUnits } from './owned-units';
import { PersonDialog } from './person-dialog';

/** Anyone can turn it on. Only their own agent or a manager turns it off. */
function DoNotContact({ contact: { id, doNotContact, canEdit } }: { contact: Contact }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [changeContact, { isLoading }] = useChangeContactMutation();
  return (
    <label className={styles.actions}>
      <Switch
        size="small"
        checked={doNotContact}
        loading={isLoading}
        disabled={doNotContact && !canEdit}
        onChange={(isOn) => act(() => changeContact({ id, body: { doNotContact: isOn } }))}
      />
      {t('Do not contact')}
    </label>
  );
}

function Details({
  page: { contact, colleague, leads, viewings, work },
}: {
  page: PersonPage;
}): ReactNode {
  const { t } = useTranslation();
  const [isEditing, setIsEditing] = useState(false);
  const { id, name, phone, email, phones, emails, tags, doNotContact } = contact;
  const [lead] = leads;
  const stopEditing = (): void => setIsEditing(false);

  return (
    <>
      <div className={styles.words} style={{ flex: 'none' }}>
        {[...phones, ...emails].map((address) => (
          <bdi key={address} dir="ltr">
            {address}
          </bdi>
        ))}
      </div>
      <div className={styles.actions}>
        <ReachButtons
          look="labelled"
          name={name}
          phone={phone}
          email={email}
          inquiryId={work.buyer?.inquiryId}
          pending={lead?.pendingContact}
          doNotContact={doNotContact}
        />
        <TemplateButton to={contact} lead={lead} viewings={viewings} language={work.language} />
        <AddTaskButton about={{ contactId: id }} />
        {contact.canEdit && <IdentityButton contactId={id} />}
        {contact.canEdit && <Button onClick={() => setIsEditing(true)}>{t('Edit')}</Button>}
      </div>
      <ColleagueNotice colleague={colleague} />
      <Facts
        items={[
          [t('Responsible agent'), contact.agentName],
          [t('Language'), contact.language],
          [t('Nationality'), contact.nationality],
          [t('Tags'), tags.length > 0 && tags.map((tag) => <Tag key={tag}>{tag}</Tag>)],
        ]}
      />
      <DoNotContact contact={contact} />
      {isEditing && <PersonDialog contact={contact} onSaved={stopEditing} onClose={stopEditing} />}
    </>
  );
}

function OpenLeads({ leads }: Pick<PersonPage, 'leads'>): ReactNode {
  const { t } = useTranslation();
  const { openSection } = useHost().navigation;
  if (leads.length === 0) return null;
  return (
    <TitledBox title={t('Open leads')}>
      <ul className={styles.rows}>
        {leads.map((lead) => (
          <li key={lead.id}>
            <button
              type="button"
              className={styles.words}
              onClick={() => openSection('inquiries', { open: lead.id })}
            >
              <strong>
                <bdi>{lead.propertyName || t('No particular property')}</bdi>
              </strong>
              <span className={styles.actions}>
                <StatusTag status={lead.status} />
                <OriginTags inquiry={{ ...lead, isRepeat: false, doNotContact: false }} />
              </span>
              <NextSteps inquiry={lead} />
            </button>
          </li>
        ))}
      </ul>
    </TitledBox>
  );
}

/** Everything about one person, from one request. */
export function ContactDialog({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const query = usePersonPageQuery(id);
  return (
    <RecordDialog isWide title={query.currentData?.contact.name ?? t('Client')} onClose={onClose}>
      <Loaded query={query}>
        {(page) => (
          <div className={layout.columns}>
            <div className={styles.stack}>
              <Details page={page} />
              <OpenLeads leads={page.leads} />
              <OwnedUnits units={page.units} />
              <TitledBox title={t('Tasks')}>
                <TaskList tasks={page.work.tasks} emptyText={t('No open tasks.')} />
              </TitledBox>
              {page.work.buyer && (
                <Viewings inquiryId={page.work.buyer.inquiryId} viewings={page.viewings} />
              )}
              <BuyerPanel work={page.work} />
            </div>
            <div className={styles.stack}>
              <ClientTimeline page={page} />
              <ContactEntries contact={page.contact} />
            </div>
          </div>
        )}
      </Loaded>
    </RecordDialog>
  );
}
