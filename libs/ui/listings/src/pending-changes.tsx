import { isRejected } from '@agent-panel/domain/listings';
import type { Listing } from '@agent-panel/validation/listings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldChanges } from './field-changes';
import styles from './field-changes.module.css';

interface Props {
  listing: Pick<Listing, 'pendingEdit'>;
  /** How many changes to show, where there is little room. */
  limit?: number;
  /** A button. */
  children?: ReactNode;
}

/** The edit that waits beside a listing, old beside new, with the reason if it was ever rejected. */
export function PendingChanges({ listing, limit = Infinity, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { pendingEdit } = listing;
  if (!pendingEdit) return null;
  const { changes, reason, developerApprovalStatus } = pendingEdit;
  const hidden = changes.length - limit;
  const wasRejected = isRejected(pendingEdit);
  const waiting =
    developerApprovalStatus === 'PENDING'
      ? t('Changes wait for the developer')
      : t('Changes wait for an admin');

  return (
    <div role="note" className={`${styles.pending} ${wasRejected ? styles.rejected : ''}`}>
      <strong>{wasRejected ? t('Changes rejected') : waiting}</strong>
      {reason && (
        <p>
          {!wasRejected && `${t('Rejected earlier:')} `}
          <bdi>{reason}</bdi>
        </p>
      )}
      <FieldChanges changes={changes.slice(0, limit)} />
      {hidden > 0 && <p>{t('More changes: {{number}}', { number: hidden })}</p>}
      {children}
    </div>
  );
}
