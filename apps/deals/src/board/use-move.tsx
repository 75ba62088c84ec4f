import type { DealStage } from '@agent-panel/domain/deals';
import { DecisionButton, lazyDialog, useAction } from '@agent-panel/ui/core';
import type { DealRow } from '@agent-panel/validation/deals';
import type { ButtonProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMoveDealMutation } from './board-api';
import { NEXT_STAGES, stageLabels } from './stage-labels';
import { useAnnounce } from './use-announce';

const TenancyDialog = lazyDialog(async () => (await import('./tenancy-dialog')).TenancyDialog);

/** `next` is the button to the next stage, and the dialog in which winning a lease asks for its tenancy. */
export function useMove(
  deal: DealRow,
  look: Pick<ButtonProps, 'size' | 'type'>,
): { move(stage: DealStage): Promise<void>; next: ReactNode } {
  const { t } = useTranslation();
  const act = useAction();
  const announce = useAnnounce();
  const [moveDeal, { isLoading }] = useMoveDealMutation({
    // Its card is in the next column before the answer comes.
    fixedCacheKey: String(deal.id),
  });
  const [isLetting, setIsLetting] = useState(false);
  const { id, version, kind } = deal;
  const named = (stage: DealStage): { stage: string } => ({ stage: t(stageLabels(kind)[stage]) });
  const nextStage = deal.isRenewal && deal.stage === 'offer' ? 'won' : NEXT_STAGES[deal.stage];

  async function move(stage: DealStage): Promise<void> {
    if (stage === 'won' && kind === 'lease') return setIsLetting(true);
    await act(() => moveDeal({ id, body: { stage, version } }), {
      success: t('Moved to {{stage}}', named(stage)),
    });
    announce();
  }

  const next = (
    <>
      {nextStage && (
        <DecisionButton {...look} loading={isLoading} onClick={() => move(nextStage)}>
          {t('Move to {{stage}}', named(nextStage))}
        </DecisionButton>
      )}
      {isLetting && <TenancyDialog isWinning deal={deal} onClose={() => setIsLetting(false)} />}
    </>
  );
  return { move, next };
}
