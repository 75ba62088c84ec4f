import { LoadFailure, useFormat } from '@agent-panel/ui/core';
import { FieldChanges } from '@agent-panel/ui/listings';
import type { ChangeCause, Listing, ListingHistory } from '@agent-panel/validation/listings';
import { Modal, Skeleton, Timeline, Typography } from 'antd';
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
  const format = useFormat();
  const { data: history, error, refetch } = useHistoryQuery(listing.id);

  const steps = {
    submit: { label: t('Submitted for review'), color: 'gray' },
    edit: { label: t('Edited and sent back for review'), color: 'gray' },
    'developer-approve': { label: t('Approved by the developer'), color: 'green' },
    'developer-reject': { label: t('Rejected by the developer'), color: 'red' },
    'admin-approve': { label: t('Approved by an admin, and made public'), color: 'green' },
    'admin-reject': { label: t('Rejected by an admin'), color: 'red' },
    available: { label: t('Marked as available'), color: 'blue' },
    'under-offer': { label: t('Marked as under offer'), color: 'blue' },
    sold: { label: t('Marked as sold'), color: 'blue' },
    rented: { label: t('Marked as rented'), color: 'blue' },
    withdrawn: { label: t('Withdrawn'), color: 'blue' },
  };

  // These are not edits of the agent's, and change no review.
  const fromOutside: Partial<Record<ChangeCause, string>> = {
    project: t('Updated from its project'),
    agency: t('Moved with its agent to an agency'),
    undo: t('An import was undone'),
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

  const items = history?.map(({ reason, createdAt, actor, changes, ...event }) => ({
    color: steps[event.type].color,
    content: (
      <>
        <Typography.Text strong>{labelOf(event)}</Typography.Text>
        {reason && <div dir="auto">{reason}</div>}
        <FieldChanges changes={changes} />
        <div>
          <Typography.Text type="secondary">
            {actor && (
              <>
                <bdi>{actor.name}</bdi> ·{' '}
              </>
            )}
            {event.cause === 'import' && `${t('Bulk Upload')} · `}
            {format.dateTime(createdAt)}
          </Typography.Text>
        </div>
      </>
    ),
  }));

  return (
    <Modal
      open
      footer={null}
      title={t('History - {{name}}', { name: listing.name })}
      styles={{ title: { paddingInlineEnd: 32 }, body: { paddingBlockStart: 16 } }}
      onCancel={onClose}
    >
      {error ? (
        <LoadFailure title={t('The history could not be loaded')} error={error} onRetry={refetch} />
      ) : items ? (
        <Timeline items={items} />
      ) : (
        <Skeleton active />
      )}
    </Modal>
  );
}
