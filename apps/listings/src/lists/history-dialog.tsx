import { LoadFailure, useFormat } from '@agent-panel/ui';
import type { Listing } from '@agent-panel/validation';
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

  const items = history?.map(({ type, reason, createdAt }) => ({
    color: steps[type].color,
    content: (
      <>
        <Typography.Text strong>{steps[type].label}</Typography.Text>
        {reason && <div dir="auto">{reason}</div>}
        <div>
          <Typography.Text type="secondary">{format.dateTime(createdAt)}</Typography.Text>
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
