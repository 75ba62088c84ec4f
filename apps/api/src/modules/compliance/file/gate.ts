import { DEAL_STAGES, holdsListing, type DealStage } from '@agent-panel/domain/deals';
import type { Db } from '../../../platform/database/tables';
import { bookOfDeal, wrongStage, type StoredDeal } from '../../deals';
import { screenDeal } from '../screening/hits';
import { listStatuses, screeningState } from '../screening/list-store';
import { loadFile, writeFileRow } from './load-file';

/** It gives no cause, since an agent may repeat it to the client. */
export const ON_HOLD = 'This deal is on hold until a manager has looked at its file.';

const isForward = (from: DealStage, to: DealStage): boolean =>
  holdsListing(to) && (from === 'lost' || DEAL_STAGES.indexOf(to) > DEAL_STAGES.indexOf(from));

/** Refuses the moves that the file does not allow. A deal can always go back, or be lost. */
export async function guardMove(trx: Db, { deal, stage }: { deal: StoredDeal; stage: DealStage | null }): Promise<void> {
  if (stage !== null && !isForward(deal.stage, stage)) return;
  await screenDeal(trx, { dealId: deal.id });
  const file = await loadFile(trx, deal);
  if (stage === null) {
    const hasDocuments = file.items.some(({ documents }) => documents.some(({ dealId }) => dealId !== null));
    if (hasDocuments || file.hits.length > 0 || file.payments.length > 0 || file.row?.reportReference)
      throw wrongStage('This deal has a file that must be kept. Mark it as lost instead.');
    return;
  }
  if (file.isHeld) throw wrongStage(ON_HOLD);
  if (stage !== 'won') return;
  const { isRequired, signed, isStale } = file.signOff;
  if (isRequired && (!signed || isStale))
    throw wrongStage("A manager must sign off this deal's file before it is won.");
  const lists = await listStatuses(trx, bookOfDeal(deal));
  const state = screeningState(lists, file);
  if (state !== 'no-list')
    await writeFileRow(trx, deal.id, { screenedAtWin: JSON.stringify({ at: new Date().toISOString(), state, lists }) });
}
