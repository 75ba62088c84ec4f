import { INQUIRY_STATUSES, MAX_NOTE_LENGTH, type InquiryStatus } from '@agent-panel/domain/leads';
import { useCan, useLeaveGuard } from '@agent-panel/remote-kit';
import type { LeadPage } from '@agent-panel/validation/clients';
import type { ListedInquiry } from '@agent-panel/validation/leads';
import { Alert, Button, Flex, Form, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BuyerPanel } from './buyers/lazy-buyer-panel';
import { ContactButtons } from './contact-buttons';
import styles from './inquiries.module.css';
import { InquiryProperty } from './inquiry-property';
import { useStatusLabels } from './inquiry-status';
import { LeadStanding } from './lead-standing';
import { ColleagueNotice } from './leads/colleague-notice';
import { CorrectLead } from './leads/correct-lead';
import { ListingLine } from './listing-line';
import { TemplateButton } from './messages/template-button';
import { ReceivedTime } from './received-time';
import { AddTaskButton } from './tasks/add-task-button';
import { useChangeInquiry } from './use-change-inquiry';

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
  const labels = useStatusLabels();
  const change = useChangeInquiry(inquiry);
  const listing = page?.listing;

  const canCorrect = useCan('sell');
  const worksLeads = useCan('change-leads');
  // Held until the server has it, so that a failed save loses nothing.
  const [draft, setDraft] = useState<string | null>(null);
  const liftGuard = useLeaveGuard(draft !== null && draft !== (inquiry.note ?? ''));

  async function saveNote(): Promise<boolean> {
    if (draft === null) return true;
    const isSaved = await change({ note: draft });
    if (isSaved) setDraft((typed) => (typed === draft ? null : typed));
    return isSaved;
  }

  async function finish(status: InquiryStatus): Promise<void> {
    if (!(await saveNote())) return;
    void change({ status });
    liftGuard();
    onClose();
  }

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
      <Form layout="vertical">
        <Form.Item label={t('Status')} htmlFor="inquiry-status">
          <Select
            id="inquiry-status"
            disabled={!worksLeads}
            value={inquiry.status}
            options={INQUIRY_STATUSES.map((value) => ({ value, label: labels[value] }))}
            onChange={(status) => change({ status })}
          />
        </Form.Item>
        <Form.Item
          label={t('Note')}
          htmlFor="inquiry-note"
          extra={t(
            "Each saved note joins the timeline. The lead's agent and their managers see it; the prospect does not.",
          )}
        >
          <Input.TextArea
            id="inquiry-note"
            dir="auto"
            rows={3}
            maxLength={MAX_NOTE_LENGTH}
            value={draft ?? inquiry.note ?? ''}
            onChange={(event) => setDraft(event.target.value)}
          />
        </Form.Item>
        <Flex wrap gap="small" className={styles.decisions}>
          <Button className={styles.saveNote} disabled={draft === null} onClick={saveNote}>
            {t('Save Note')}
          </Button>
          {worksLeads && inquiry.status !== 'CLOSED' && (
            <Button onClick={() => finish('CLOSED')}>{t('Close Inquiry')}</Button>
          )}
          {worksLeads && inquiry.status !== 'RESOLVED' && (
            <Button type="primary" onClick={() => finish('RESOLVED')}>
              {t('Mark as Resolved')}
            </Button>
          )}
        </Flex>
      </Form>
      {/* Last, since it arrives late and would push the status from under the pointer. */}
      {page?.work && <BuyerPanel work={page.work} linksToContact />}
    </Flex>
  );
}
