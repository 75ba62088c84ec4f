import { EmptyState, Loaded, Timeline, useFormat, type TimelineStep } from '@agent-panel/ui/core';
import type { FieldChange, ListingHistory, OwnListing } from '@agent-panel/validation/listings';
import { Modal } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHistoryQuery } from '../../listings-api';

export function PriceHistoryDialog({
  listing,
  onClose,
}: {
  listing: OwnListing;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const query = useHistoryQuery(listing.id);

  // A price on request comes as words.
  const price = (value: FieldChange['before']): ReactNode =>
    typeof value === 'number' ? format.money(value) : value;

  function howOf({
    pendingEdit,
    cause,
  }: ListingHistory[number]): Pick<TimelineStep, 'by' | 'color'> {
    if (pendingEdit === 'sent') return { by: [t('Sent for review')], color: 'gray' };
    if (pendingEdit === 'reviewed') return { by: [t('Approved')], color: 'green' };
    return { by: [cause === 'import' ? t('Imported') : t('Changed')] };
  }

  function timelineOf(history: ListingHistory): ReactNode {
    const steps = history.flatMap((event) => {
      const change = event.changes.find(({ field }) => field === 'amount');
      if (!change) return [];
      const content = (
        <>
          <del>{price(change.before)}</del> <strong>{price(change.after)}</strong>
        </>
      );
      return { ...howOf(event), at: event.createdAt, content };
    });
    return steps.length > 0 ? (
      <Timeline steps={steps} />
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
      <Loaded query={query} failure={t('The history could not be loaded')}>
        {timelineOf}
      </Loaded>
    </Modal>
  );
}
