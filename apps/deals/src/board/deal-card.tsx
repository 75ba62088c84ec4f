import { useCan, useSteadyHost } from '@agent-panel/remote-kit';
import { Tag } from '@agent-panel/ui/core';
import { useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { DealRow } from '@agent-panel/validation/deals';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KIND_LABELS, stageLabels } from './stage-labels';
import { useMove } from './use-move';

export const DealCard = memo(function DealCard({
  deal,
  onOpen,
}: {
  deal: DealRow;
  onOpen(id: number): void;
}): ReactNode {
  const { t } = useTranslation();
  const { profile } = useSteadyHost().session;
  const aed = useAed();
  const { next } = useMove(deal, { size: 'small' });
  const canMove = useCan('work-clients');
  const {
    stage,
    listingName,
    clientName,
    agentId,
    agentName,
    price,
    commission,
    lostReason,
    paidOn,
  } = deal;
  const unpaid = deal.received > 0 ? t('Part paid') : t('Not paid yet');

  return (
    <article className={styles.box} aria-label={listingName}>
      <button
        type="button"
        className={styles.words}
        style={{ flex: 'none' }}
        onClick={() => onOpen(deal.id)}
      >
        <strong>
          <bdi>{listingName}</bdi>
        </strong>
        {clientName && <bdi className={styles.quiet}>{clientName}</bdi>}
        <span className={styles.quiet}>
          {t(KIND_LABELS[deal.kind])}
          {deal.kind === 'off-plan' && ` · ${t(stageLabels(deal.kind)[stage])}`}
        </span>
        <span>{aed(price)}</span>
        {stage === 'lost' ? (
          <bdi className={styles.quiet}>{lostReason}</bdi>
        ) : (
          <span className={styles.quiet}>
            {t('Fee {{amount}}', { amount: aed(commission.fee) })}
          </span>
        )}
        {agentId !== profile?.id && <bdi className={styles.quiet}>{agentName}</bdi>}
        {stage === 'won' && commission.fee > 0 && (
          <Tag color={paidOn ? 'success' : 'warning'}>{paidOn ? t('Paid') : unpaid}</Tag>
        )}
      </button>
      {canMove && next}
    </article>
  );
});
