import { INQUIRY_STATUSES, MAX_NOTE_LENGTH, type InquiryStatus } from '@agent-panel/domain/leads';
import { useCan, useLeaveGuard } from '@agent-panel/remote-kit';
import { RowButton } from '@agent-panel/ui/core';
import type { Inquiry } from '@agent-panel/validation/leads';
import { Flex, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './inquiries.module.css';
import { useStatusLabels } from './inquiry-status';
import { useChangeInquiry } from './use-change-inquiry';

export function StatusAndNote({
  inquiry,
  onClose,
}: {
  inquiry: Inquiry;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const labels = useStatusLabels();
  const change = useChangeInquiry(inquiry);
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
      <div className={styles.field}>
        <label htmlFor="inquiry-status">{t('Status')}</label>
        <Select
          id="inquiry-status"
          disabled={!worksLeads}
          value={inquiry.status}
          options={INQUIRY_STATUSES.map((value) => ({ value, label: labels[value] }))}
          onChange={(status) => change({ status })}
        />
      </div>
      <div className={styles.field}>
        <label htmlFor="inquiry-note">{t('Note')}</label>
        <Input.TextArea
          id="inquiry-note"
          aria-describedby="inquiry-note-hint"
          dir="auto"
          rows={3}
          maxLength={MAX_NOTE_LENGTH}
          value={draft ?? inquiry.note ?? ''}
          onChange={(event) => setDraft(event.target.value)}
        />
        <span id="inquiry-note-hint" className={styles.quiet}>
          {t(
            "Each saved note joins the timeline. The lead's agent and their managers see it; the client does not.",
          )}
        </span>
      </div>
      <Flex wrap gap="small" className={styles.decisions}>
        <RowButton className={styles.saveNote} disabled={draft === null} onClick={saveNote}>
          {t('Save Note')}
        </RowButton>
        {worksLeads && inquiry.status !== 'CLOSED' && (
          <RowButton onClick={() => finish('CLOSED')}>{t('Close Inquiry')}</RowButton>
        )}
        {worksLeads && inquiry.status !== 'RESOLVED' && (
          <RowButton isPrimary onClick={() => finish('RESOLVED')}>
            {t('Mark as Resolved')}
          </RowButton>
        )}
      </Flex>
    </Flex>
  );
}
