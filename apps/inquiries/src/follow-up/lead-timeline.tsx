import type { InquiryStatus } from '@agent-panel/domain/leads';
import { Timeline, useFormat } from '@agent-panel/ui/core';
import { CONTACT_OUTCOME_LABELS } from '@agent-panel/ui/deals';
import type { PersonNote } from '@agent-panel/validation/clients';
import type { Inquiry, TimelineEntry } from '@agent-panel/validation/leads';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { withNotes } from '../clients/note-steps';
import { useStatusLabels } from '../inquiry-status';
import { useOrigin } from '../lead-marks';
import styles from './follow-up.module.css';

function EntryText({
  entry: { kind, value, replaced, outcome, fromName, toName },
}: {
  entry: TimelineEntry;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const statuses = useStatusLabels();

  if (kind === 'corrected')
    return (
      <>
        {replaced ? t('Details corrected. They were:') : t('Details added')}
        {replaced?.split('\n').map((line, index) => (
          <div key={index}>
            <bdi>{line}</bdi>
          </div>
        ))}
      </>
    );
  if (value === null) return kind === 'note' ? t('Note cleared') : t('Follow-up cleared');
  if (kind === 'note')
    return (
      <div dir="auto" className={styles.note}>
        {value}
      </div>
    );
  if (kind === 'status')
    return t('Status changed to {{status}}', { status: statuses[value as InquiryStatus] });

  const time = format.dateTime(value);
  const [from, to] = [fromName ?? t('Unassigned'), toName ?? t('Unassigned')];
  const ended = outcome ? ` · ${t(CONTACT_OUTCOME_LABELS[outcome])}` : '';
  return {
    called: t('Call started') + ended,
    messaged: t('WhatsApp chat opened') + ended,
    emailed: t('Email started') + ended,
    assigned: t('Moved from {{from}} to {{to}}', { from, to }),
    missed: t('{{name}} did not answer in time', { name: from }),
    'follow-up': t('Follow-up set for {{time}}', { time }),
    'viewing-booked': t('Viewing booked for {{time}}', { time }),
    'viewing-moved': (
      <>
        {t('Viewing moved to {{time}}', { time })}
        {replaced && (
          <div>
            {t('Earlier feedback:')} <bdi>{replaced}</bdi>
          </div>
        )}
      </>
    ),
    'viewing-cancelled': t('Viewing of {{time}} cancelled', { time }),
  }[kind];
}

interface Props {
  inquiry: Inquiry;
  entries: TimelineEntry[];
  /** Of its person. */
  notes?: PersonNote[];
}

export function LeadTimeline({ inquiry, entries, notes = [] }: Props): ReactNode {
  const { t } = useTranslation();
  const source = useOrigin(inquiry);
  const reference = inquiry.quotedReference;
  const steps = entries.map((entry) => ({
    content: <EntryText entry={entry} />,
    at: entry.createdAt,
    by: [entry.authorName],
  }));
  const content = (
    <>
      {t('Received: {{source}}', { source })}
      {reference && <div>{t('Asked about {{reference}}', { reference })}</div>}
    </>
  );
  return (
    <section>
      <h2 className={styles.heading}>{t('Timeline')}</h2>
      <Timeline
        maxHeight={260}
        steps={withNotes([...steps, { content, at: inquiry.createdAt }], notes)}
      />
    </section>
  );
}
