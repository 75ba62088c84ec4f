import { useCan, useHost } from '@agent-panel/remote-kit';
import { lazyComponent, Loaded, useAction, useFormat } from '@agent-panel/ui/core';
import { Facts, RecordDialog, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Deal } from '@agent-panel/validation/deals';
import { Button, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DealMoney } from '../money/deal-money';
import { PlanDialog } from '../projects/plan-dialog';
import { useSoldProjectQuery } from '../projects/projects-api';
import { useDealQuery, useDeleteDealMutation } from './board-api';
import { DealCommission } from './deal-commission';
import { DealOffers } from './deal-offers';
import { DealTenancy } from './deal-tenancy';
import { DetailsDialog } from './details-dialog';
import { StageControls } from './stage-controls';
import { KIND_LABELS } from './stage-labels';
import { useAnnounce } from './use-announce';

const DealFileTab = lazyComponent(
  async () => (await import('../compliance/file/deal-file')).DealFileTab,
);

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

interface Props {
  onOpen(id: number): void;
  onClose(): void;
}

function DealDetails({ deal, onOpen, onClose }: Props & { deal: Deal }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const aed = useAed();
  const { id, stage, reference, clientName, agentName, isRental, price, closedOn, lostReason } =
    deal;
  const canChange = useCan('work-clients');
  const [form, setForm] = useState<'details' | 'plan'>();
  const close = (): void => setForm(undefined);
  const { currentData: project } = useSoldProjectQuery(deal.projectId ?? 0, {
    skip: !canChange || !deal.projectId,
  });
  return (
    <>
      <StageControls deal={deal} />
      <Facts
        items={[
          [t('Kind of deal'), t(KIND_LABELS[deal.kind])],
          [t('Project'), project?.name],
          [isRental ? t('Rent a year') : t('Price'), aed(price)],
          [t('Client'), clientName],
          [t('Owner'), deal.ownerName],
          [t("Owner's phone"), deal.ownerPhone && <bdi dir="ltr">{deal.ownerPhone}</bdi>],
          [t('Developer'), deal.developerName],
          [t('Agent'), agentName],
          [t('Reference'), !deal.unit && reference],
          [t('Booked on'), deal.kind === 'off-plan' && deal.bookedOn && format.date(deal.bookedOn)],
          [stage === 'won' ? t('Won on') : t('Lost on'), closedOn && format.date(closedOn)],
          [t('Reason'), lostReason],
        ]}
      />
      {canChange && (
        <div className={styles.actions}>
          <Button size="small" onClick={() => setForm('details')}>
            {t('Edit Details')}
          </Button>
          {Boolean(project?.paymentPlan.length) && (
            <Button size="small" onClick={() => setForm('plan')}>
              {t('Payment Plan')}
            </Button>
          )}
        </div>
      )}
      {isRental && (deal.tenancy || stage === 'won') && (
        <DealTenancy deal={deal} onRenewed={onOpen} />
      )}
      {canChange && <DealOffers deal={deal} />}
      <DealCommission deal={deal} />
      <DealMoney deal={deal} />
      {canChange && stage !== 'won' && !deal.hasMoney && (
        <DeleteButton id={id} onDeleted={onClose} />
      )}
      {form === 'details' && <DetailsDialog deal={deal} onClose={close} />}
      {form === 'plan' && project && <PlanDialog project={project} deal={deal} onClose={close} />}
    </>
  );
}

export function DealDialog({ id, onOpen, onClose }: Props & { id: number }): ReactNode {
  const { t } = useTranslation();
  const query = useDealQuery(id);
  const { params } = useHost().navigation;
  const [chosen, setChosen] = useState(params['part']);
  const hasFile = useCan('work-clients');
  const part = hasFile && chosen === 'file' ? 'file' : 'deal';
  const parts = [
    { value: 'deal', label: t('Deal') },
    { value: 'file', label: t('File') },
  ];
  return (
    <RecordDialog title={query.currentData?.listingName ?? t('Deal')} onClose={onClose}>
      {hasFile && (
        <Segmented
          block
          aria-label={t('Part of the deal')}
          options={parts}
          value={part}
          onChange={setChosen}
        />
      )}
      <Loaded query={query}>
        {(deal) =>
          part === 'file' ? (
            <DealFileTab deal={deal} />
          ) : (
            <DealDetails deal={deal} onOpen={onOpen} onClose={onClose} />
          )
        }
      </Loaded>
    </RecordDialog>
  );
}
