import type { Affiliated } from '@agent-panel/domain/core';
import { OPEN_STAGES } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { StageInput } from '@agent-panel/validation/deals';
import type { Db } from '../../platform/database/tables';
import { everyoneIn } from '../firms';
import { moveLead, moveListing } from './deal-effects';
import { changingDeal, requireUnpaid, writeDeal, wrongStage } from './deal-store';
import type { StoredDeal } from './deals-table';

/** A firm's deal that is reopened after its agent has left goes to the queue. */
async function agentOnReopening(trx: Db, { agentId, firmId }: StoredDeal): Promise<number> {
  if (firmId === null) return agentId;
  const member = await trx
    .selectFrom('accounts')
    .select('id')
    .where((eb) => eb.and({ id: agentId, isActive: 1 }))
    .where('id', 'in', everyoneIn(firmId))
    .executeTakeFirst();
  return member?.id ?? firmId;
}

/** Any stage can follow any other, so each move has its way back. The listing and the lead follow. */
export function moveDeal(
  db: Db,
  caller: Affiliated,
  id: number,
  input: StageInput,
  at = new Date(),
): Promise<void> {
  const { stage, reason, isStillLooking, version } = input;
  return changingDeal(db, caller, { id, version }, async (trx, before) => {
    if (stage === before.stage) return;
    requireUnpaid(before);
    const isOpen = OPEN_STAGES.includes(stage);
    await moveListing(trx, caller, before, { from: before.stage, to: stage });
    const after = await writeDeal(trx, before, {
      stage,
      agentId: isOpen ? await agentOnReopening(trx, before) : before.agentId,
      lostReason: stage === 'lost' ? reason : null,
      closedAt: isOpen ? null : at.toISOString(),
      closedOn: isOpen ? null : dubaiDate(at),
    });
    await moveLead(trx, caller, after, isStillLooking);
  });
}

/** For one that was made by mistake. It lets go of the listing, and leaves the lead as it is. */
export function deleteDeal(db: Db, caller: Affiliated, id: number): Promise<void> {
  return changingDeal(db, caller, { id }, async (trx, deal) => {
    if (deal.stage === 'won') throw wrongStage('A won deal cannot be deleted. Reopen it first.');
    await moveListing(trx, caller, deal, { from: deal.stage, to: null });
    await trx.deleteFrom('deals').where('id', '=', id).execute();
  });
}
