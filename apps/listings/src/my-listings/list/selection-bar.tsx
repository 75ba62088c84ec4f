import { failureOf } from '@agent-panel/api-client';
import { MAX_CHANGED_AT_ONCE, type Availability } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { toast, useConfirm, useFormat } from '@agent-panel/ui/core';
import { useAvailabilityLabels } from '@agent-panel/ui/listings';
import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMarking } from '../changing/use-marking';
import { useListParams } from '../finding/use-list-params';
import { useSide } from '../firm/use-side';
import { AssignButton } from '../firm/lazy-parts';
import { useLazyOwnListingsQuery } from '../my-listings-api';
import styles from '../my-listings.module.css';
import type { Task } from './row-parts';
import type { Selection } from './use-selection';

const LARGEST_PAGE = 200;

/** `total` is how many listings the search and filters match. */
export function SelectAll({
  selection,
  total,
}: {
  selection: Selection;
  total: number;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { isFirm } = useSide();
  const { list } = useListParams();
  const [read, { isFetching }] = useLazyOwnListingsQuery({ refetchOnFocus: false });
  const count = Math.min(total, MAX_CHANGED_AT_ONCE);

  async function selectAll(): Promise<void> {
    const listings = [];
    for (let page = 0; page * LARGEST_PAGE < count; page++) {
      const { data, error } = await read({ ...list, isFirm, page, size: LARGEST_PAGE });
      if (error || !data) return toast.error(t(failureOf(error).message));
      listings.push(...data.content);
    }
    selection.clear();
    selection.set(listings, true);
  }

  return (
    <Button size="small" loading={isFetching} onClick={selectAll}>
      {count < total
        ? t('Select the first {{number}}', { number: format.number(count) })
        : t('Select all')}
    </Button>
  );
}

interface Props {
  selection: Selection;
  onOpen(task: Task): void;
}

export function SelectionBar({ selection, onOpen }: Props): ReactNode {
  const { t } = useTranslation();
  const confirm = useConfirm();
  const { hasSlot } = useHost();
  const format = useFormat();
  const labels = useAvailabilityLabels();
  const { canAssign } = useSide();
  const mark = useMarking();
  const { listings } = selection;
  if (listings.length === 0) return null;

  const number = format.number(listings.length);
  const marks = {
    available: labels.available,
    'under-offer': labels['under-offer'],
    sold: t('Sold or rented'),
    withdrawn: labels.withdrawn,
  };

  const askToMark = (availability: Availability, label: string): Promise<boolean> =>
    confirm(
      {
        title: t('Mark the selected ({{number}}) as: {{label}}?', { number, label }),
        content: t('This takes effect at once, with no review.'),
        okText: t('Apply'),
      },
      async () => {
        if (await mark(listings, availability)) selection.clear();
      },
    );

  const items = Object.entries(marks).map(([key, label]) => ({
    key,
    label,
    onClick: () => askToMark(key as Availability, label),
  }));

  return (
    <div className={styles.selection} role="group" aria-label={t('Selection')}>
      <strong role="status">{t('Selected: {{number}}', { number })}</strong>
      <Button type="text" size="small" onClick={selection.clear}>
        {t('Clear')}
      </Button>
      <div className={styles.beside}>
        <Button type="primary" onClick={() => onOpen('price')}>
          {t('Change price')}
        </Button>
        <Dropdown autoFocus trigger={['click']} menu={{ items }}>
          <Button>{t('Mark as')}</Button>
        </Dropdown>
        {hasSlot('listing-portals') && (
          <Button onClick={() => onOpen('portals')}>{t('Portals')}</Button>
        )}
        {hasSlot('listing-shortlist') && (
          <Button onClick={() => onOpen('shortlist')}>{t('Send to a client')}</Button>
        )}
        {canAssign && <AssignButton selection={selection} />}
      </div>
    </div>
  );
}
