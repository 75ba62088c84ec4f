import { useHost } from '@agent-panel/remote-kit';
import { DecisionButton } from '@agent-panel/ui/core';
import { useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { DealRow } from '@agent-panel/validation/deals';
import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NEXT_STEPS } from './stage-labels';
import { useMove } from './use-move';

export function DealCard({ deal, onOpen }: { deal: DealRow; onOpen(): void }): ReactNode {
  const { t } = useTranslation();
  const { profile } = useHost().session;
  const aed = useAed();
  const { move, isMoving } = useMove(deal);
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
  const next = NEXT_STEPS[stage];

  return (
    <article className={styles.box} aria-label={listingName}>
      <button type="button" className={styles.words} style={{ flex: 'none' }} onClick={onOpen}>
        <strong>
          <bdi>{listingName}</bdi>
        </strong>
        {clientName && <bdi className={styles.quiet}>{clientName}</bdi>}
        <span>{aed(price)}</span>
        {stage === 'lost' ? (
          <bdi className={styles.quiet}>{lostReason}</bdi>
        ) : (
          <span className={styles.quiet}>
            {t('Fee {{amount}}', { amount: aed(commission.fee) })}
          </span>
        )}
        {agentId !== profile?.id && <bdi className={styles.quiet}>{agentName}</bdi>}
        {stage === 'won' && (
          <Tag color={paidOn ? 'success' : 'warning'}>{paidOn ? t('Paid') : t('Not paid yet')}</Tag>
        )}
      </button>
      {next && (
        <DecisionButton size="small" loading={isMoving} onClick={() => move(next.stage)}>
          {t(next.label)}
        </DecisionButton>
      )}
    </article>
  );
}
