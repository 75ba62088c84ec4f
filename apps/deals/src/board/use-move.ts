import type { DealStage } from '@agent-panel/domain/deals';
import { useHost } from '@agent-panel/remote-kit';
import { useAction } from '@agent-panel/ui/core';
import type { DealRow } from '@agent-panel/validation/deals';
import { useTranslation } from 'react-i18next';
import { useMoveDealMutation } from './board-api';
import { STAGE_LABELS } from './stage-labels';

/** A deal's change reaches its listing and its lead, which other apps show. */
export function useAnnounce(): () => void {
  const { events } = useHost();
  return () => {
    events.emit('listings.changed');
    events.emit('leads.changed');
  };
}

export function useMove({ id, version }: DealRow): {
  move(stage: DealStage): Promise<void>;
  isMoving: boolean;
} {
  const { t } = useTranslation();
  const act = useAction();
  const announce = useAnnounce();
  const [moveDeal, { isLoading }] = useMoveDealMutation();
  return {
    isMoving: isLoading,
    move: (stage) =>
      act(() => moveDeal({ id, body: { stage, version } }), {
        success: t('Moved to {{stage}}', { stage: t(STAGE_LABELS[stage]) }),
      }).then(announce),
  };
}
