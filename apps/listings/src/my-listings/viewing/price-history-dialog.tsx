import { EmptyState, LoadFailure, useFormat } from '@agent-panel/ui/core';
import type { FieldChange, ListingHistory, OwnListing } from '@agent-panel/validation/listings';
import { Modal, Skeleton, Timeline } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHistoryQuery } from '../../listings-api';
import styles from '../my-listings.module.css';

export function PriceHistoryDialog({
  listing,
  onClose,
}: {
  listing: OwnListing;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { data: history, error, refetch } = useHistoryQuery(listing.id);

  // A price on request comes as words.
  const price = (value: FieldChange['before']): ReactNode =>
    typeof value === 'number' ? format.money(value) : value;

  function stepOf({ pendingEdit, cause }: ListingHistory[number]): {
    label: string;
    color: string;
  } {
    if (pendingEdit === 'sent') return { label: t('Sent for review'), color: 'gray' };
    if (pendingEdit === 'reviewed') return { label: t('Approved'), color: 'green' };
    return { label: cause === 'import' ? t('Imported') : t('Changed'), color: 'blue' };
  }

  const items = history?.flatMap((event) => {
    const change = event.changes.find(({ field }) => field === 'amount');
    if (!change) return [];
    const { label, color } = stepOf(event);
    const content = (
      <div className={styles.lines}>
        <span>
          <del>{price(change.before)}</del> <strong>{price(change.after)}</strong>
        </span>
        <span className={styles.quiet}>
          {label} · {format.dateTime(event.createdAt)}
        </span>
      </div>
    );
    return { color, content };
  });

  function content(): ReactNode {
    if (error)
      return (
        <LoadFailure title={t('The history could not be loaded')} error={error} onRetry={refetch} />
      );
    if (!items) return <Skeleton active />;
    return items.length > 0 ? (
      <Timeline items={items} />
    ) : (
      <EmptyState title={t('No change of price is on record')} />
    );
  }

  return (
    <Modal
      open
      footer={null}
      title={t('Price history of {{reference}}', { reference: listing.reference })}
      styles={{ title: { paddingInlineEnd: 32 }, body: { paddingBlockStart: 16 } }}
      onCancel={onClose}
    >
      {content()}
    </Modal>
  );
}
