import { Loaded, Timeline, type TimelineStep } from '@agent-panel/ui/core';
import { FieldChanges } from '@agent-panel/ui/listings';
import type { ChangeCause, Listing, ListingHistory } from '@agent-panel/validation/listings';
import { Modal, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHistoryQuery } from '../listings-api';

export function HistoryDialog({
  listing,
  onClose,
}: {
  listing: Listing;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();

  const query = useHistoryQuery(listing.id);

  const steps: Record<
    ListingHistory[number]['type'],
    { label: string } & Pick<TimelineStep, 'color'>
  > = {
    submit: { label: t('Submitted for review'), color: 'gray' },
    edit: { label: t('Edited and sent back for review'), color: 'gray' },
    'developer-approve': { label: t('Approved by the developer'), color: 'green' },
    'developer-reject': { label: t('Rejected by the developer'), color: 'red' },
    'admin-approve': { label: t('Approved by an admin, and made public'), color: 'green' },
    'admin-reject': { label: t('Rejected by an admin'), color: 'red' },
    available: { label: t('Marked as available') },
    'under-offer': { label: t('Marked as under offer') },
    sold: { label: t('Marked as sold') },
    rented: { label: t('Marked as rented') },
    withdrawn: { label: t('Withdrawn') },
  };

  // These are not edits of the agent's, and change no review.
  const fromOutside: Partial<Record<ChangeCause, string>> = {
    project: t('Updated from its project'),
    agency: t('Moved with its agent to a firm'),
    undo: t('An import was undone'),
    owner: t('The owner agreed to a new price'),
    address: t('The community was read from its address'),
    permit: t('Filled in from its permit'),
    'photo-copy': t('Linked photos were copied to this site'),
  };

  function labelOf({
    type,
    cause,
    pendingEdit,
  }: Pick<ListingHistory[number], 'type' | 'cause' | 'pendingEdit'>): string {
    const outside = cause && fromOutside[cause];
    if (outside) return outside;
    if (pendingEdit === 'sent') return t('Changes sent for review');
    if (pendingEdit === 'withdrawn') return t('Changes withdrawn');
    const { label } = steps[type];
    return pendingEdit ? t('Changes: {{decision}}', { decision: label }) : label;
  }

  const stepOf = ({
    reason,
    createdAt,
    actor,
    changes,
    ...event
  }: ListingHistory[number]): TimelineStep => ({
    color: steps[event.type].color,
    at: createdAt,
    by: [
      actor?.name,
      event.cause === 'deal' && t('By a deal'),
      event.cause === 'import' && t('Bulk Upload'),
    ],
    content: (
      <>
        <Typography.Text strong>{labelOf(event)}</Typography.Text>
        {reason && <div dir="auto">{reason}</div>}
        <FieldChanges changes={changes} />
      </>
    ),
  });

  return (
    <Modal
      open
      footer={null}
      title={t('History - {{name}}', { name: listing.name })}
      styles={{ title: { paddingInlineEnd: 32 }, body: { paddingBlockStart: 16 } }}
      onCancel={onClose}
    >
      <Loaded query={query} failure={t('The history could not be loaded')}>
        {(history) => <Timeline steps={history.map(stepOf)} />}
      </Loaded>
    </Modal>
  );
}
