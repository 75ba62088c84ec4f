import { Loaded, useAction, useFormat } from '@agent-panel/ui/core';
import { Facts, RecordDialog, useAed } from '@agent-panel/ui/deals';
import type { Deal } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDealQuery, useDeleteDealMutation } from './board-api';
import { DealCommission } from './deal-commission';
import { DealOffers } from './deal-offers';
import { StageControls } from './stage-controls';
import { useAnnounce } from './use-move';

function DeleteButton({ id, onDeleted }: { id: number; onDeleted(): void }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const announce = useAnnounce();
  const [deleteDeal] = useDeleteDealMutation();

  const ask = (): Promise<boolean> =>
    act(() => deleteDeal(id), {
      ask: {
        title: t('Delete this deal for good?'),
        content: t(
          'That is for one that was added by mistake. One that fell through is better marked as lost.',
        ),
        okText: t('Delete'),
        isDanger: true,
      },
      success: t('Deal deleted'),
      onDone() {
        onDeleted();
        announce();
      },
    });

  return (
    <div>
      <Button danger size="small" onClick={ask}>
        {t('Delete the Deal')}
      </Button>
    </div>
  );
}

function DealDetails({ deal, onDeleted }: { deal: Deal; onDeleted(): void }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const aed = useAed();
  const { id, stage, reference, clientName, agentName, isRental, price, closedOn, lostReason } =
    deal;
  return (
    <>
      <StageControls deal={deal} />
      <Facts
        items={[
          [isRental ? t('Rent a year') : t('Price'), aed(price)],
          [t('Client'), clientName],
          [t('Agent'), agentName],
          [t('Reference'), reference],
          [stage === 'won' ? t('Won on') : t('Lost on'), closedOn && format.date(closedOn)],
          [t('Reason'), lostReason],
        ]}
      />
      <DealOffers deal={deal} />
      <DealCommission deal={deal} />
      {stage !== 'won' && <DeleteButton id={id} onDeleted={onDeleted} />}
    </>
  );
}

export function DealDialog({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const query = useDealQuery(id);
  return (
    <RecordDialog title={query.currentData?.listingName ?? t('Deal')} onClose={onClose}>
      <Loaded query={query}>{(deal) => <DealDetails deal={deal} onDeleted={onClose} />}</Loaded>
    </RecordDialog>
  );
}
