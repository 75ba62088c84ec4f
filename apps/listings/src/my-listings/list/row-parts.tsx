import { PERMIT_NOTICE_DAYS, permitDaysLeft } from '@agent-panel/domain/listings';
import { RowButton, Tag, useFormat } from '@agent-panel/ui/core';
import { useBriefFormat } from '@agent-panel/ui/listings';
import type { OwnListing } from '@agent-panel/validation/listings';
import { EditOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { canChange } from '../firm/use-side';
import styles from '../my-listings.module.css';
import type { Selection } from './use-selection';

export type Task = 'price' | 'history' | 'preview' | 'portals' | 'file' | 'shortlist';

/** What the table and the phone's rows both take. */
export interface ListProps {
  listings: OwnListing[];
  selection: Selection;
  onOpen(task: Task, listing: OwnListing): void;
}

export interface RowProps {
  listing: OwnListing;
  onOpen: ListProps['onOpen'];
}

export function PriceButton({ listing, onOpen }: RowProps): ReactNode {
  const { t } = useTranslation();
  const price = useBriefFormat().price(listing);
  if (!canChange(listing)) return <strong>{price}</strong>;
  return (
    <RowButton
      isSmall
      className={styles.price}
      aria-label={t('{{price}}. Change the price of {{reference}}', {
        price,
        reference: listing.reference,
      })}
      onClick={() => onOpen('price', listing)}
    >
      {price}
      <EditOutlined aria-hidden />
    </RowButton>
  );
}

export function PendingTag({ listing }: { listing: OwnListing }): ReactNode {
  const { t } = useTranslation();
  const brief = useBriefFormat();
  const { pendingEdit } = listing;
  if (!pendingEdit) return null;
  if (pendingEdit.isRejected) return <Tag color="error">{t('Changes rejected')}</Tag>;
  return (
    <Tag color="warning" className={styles.wrapping}>
      {pendingEdit.amount === null
        ? t('Changes in review')
        : t('{{price}} in review', { price: brief.price(listing, pendingEdit.amount) })}
    </Tag>
  );
}

/** Nothing while the permit needs no attention. */
export function PermitTag({ listing }: { listing: OwnListing }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { permitProblem, permitExpiry } = listing;
  if (permitProblem === 'missing') return <Tag color="warning">{t('No permit')}</Tag>;
  if (permitProblem === 'expired') return <Tag color="error">{t('Permit expired')}</Tag>;
  if (!permitExpiry || permitDaysLeft(permitExpiry, new Date()) > PERMIT_NOTICE_DAYS) return null;
  return (
    <Tag color="warning" className={styles.wrapping}>
      {t('Permit ends {{date}}', { date: format.date(permitExpiry) })}
    </Tag>
  );
}
