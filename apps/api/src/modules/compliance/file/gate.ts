import { DEAL_STAGES, holdsListing, type DealStage } from '@agent-panel/domain/deals';
import type { Db } from '../../../platform/database/tables';
import { bookOfDeal, wrongStage, type StoredDeal } from '../../deals';
import { screenDeal } from '../screening/hits';
import { listStatuses, screeningState } from '../screening/list-store';
import { loadFile, writeFileRow, type LoadedFile } from './load-file';

/** It gives no cause, since an agent may repeat it to the client. */
export const ON_HOLD = 'This deal is on hold until a manager has looked at its file.';

const isForward = (from: DealStage, to: DealStage): boolean =>
  holdsListing(to) && (from === 'lost' || DEAL_STAGES.indexOf(to) > DEAL_STAGES.indexOf(from));

const NOT_SIGNED = "A manager must sign off this deal's file before it is won.";
const SIGNED_OTHERWISE =
  'The price or the file is not the one that was signed off. Save the change on the deal, and ask for a new sign-off.';

function refusalIn({ isHeld, signOff }: LoadedFile, stage: DealStage): string | null {
  if (isHeld) return ON_HOLD;
  if (stage !== 'won' || !signOff.isRequired) return null;
  if (!signOff.signed) return NOT_SIGNED;
  return signOff.isStale ? SIGNED_OTHERWISE : null;
}

async function screenedFile(db: Db, deal: StoredDeal): Promise<LoadedFile> {
  await screenDeal(db, { dealId: deal.id });
  return loadFile(db, deal);
}

/** For a move that an import makes, which goes on with its other rows. */
export async function allowsMove(db: Db, deal: StoredDeal, stage: DealStage): Promise<boolean> {
  return !isForward(deal.stage, stage) || refusalIn(await screenedFile(db, deal), stage) === null;
}

export async function guardChange(trx: Db, { deal }: { deal: StoredDeal }): Promise<void> {
  if ((await loadFile(trx, deal)).signOff.isRequired)
    throw wrongStage(
      'This deal was signed off. Reopen it to change its price or parties, or ask a manager.',
    );
}

/** Refuses the moves that the file does not allow. A deal can always go back, or be lost. */
export async function guardMove(
  trx: Db,
  { deal, stage }: { deal: StoredDeal; stage: DealStage | null },
): Promise<void> {
  if (stage !== null && !isForward(deal.stage, stage)) return;
  const file = await screenedFile(trx, deal);
  if (stage === null) {
    const hasDocuments = file.items.some(({ documents }) =>
      documents.some(({ dealId }) => dealId !== null),
    );
    if (
      hasDocuments ||
      file.hits.length > 0 ||
      file.payments.length > 0 ||
      file.row?.reportReference
    )
      throw wrongStage('This deal has a file that must be kept. Mark it as lost instead.');
    return;
  }
  const refusal = refusalIn(file, stage);
  if (refusal) throw wrongStage(refusal);
  if (stage !== 'won') return;
  const lists = await listStatuses(trx, bookOfDeal(deal));
  const state = screeningState(lists, file);
  if (state !== 'no-list')
    await writeFileRow(trx, deal.id, {
      screenedAtWin: JSON.stringify({ at: new Date().toISOString(), state, lists }),
    });
}
