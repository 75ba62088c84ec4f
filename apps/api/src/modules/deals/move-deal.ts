import type { Affiliated } from '@agent-panel/domain/core';
import { holdsListing, OPEN_STAGES } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { StageInput } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import { everyoneIn } from '../firms';
import { moveHome, moveLead } from './deal-effects';
import { dealMoving } from './deal-news';
import {
  changingDeal,
  requirePast,
  requireSettling,
  requireUnpaid,
  writeDeal,
  wrongStage,
} from './deal-store';
import { remindOfCheques, tenancyColumns } from './deal-tenancy';
import type { StoredDeal } from './deals-table';
import { hasHistory } from './money/set-instalments';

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

/** A day other than that of `at` has no time of its own, so it gets Dubai's noon. */
export function wonColumns({ bookedOn }: StoredDeal, wonOn: string, at: Date): Partial<StoredDeal> {
  return {
    wonOn,
    closedOn: wonOn,
    closedAt: wonOn === dubaiDate(at) ? at.toISOString() : `${wonOn}T08:00:00.000Z`,
    bookedOn: bookedOn && bookedOn < wonOn ? bookedOn : wonOn,
  };
}

/** Writes a move that is allowed. The home, the lead and a lease's reminders follow. */
export async function applyMove(
  trx: Db,
  caller: Affiliated,
  before: StoredDeal,
  input: StageInput,
  at: Date,
): Promise<void> {
  const { stage, reason, isStillLooking } = input;
  const isOpen = OPEN_STAGES.includes(stage);
  const today = dubaiDate(at);
  const change: Partial<StoredDeal> = {
    stage,
    lostReason: stage === 'lost' ? reason : null,
    closedAt: isOpen ? null : at.toISOString(),
    closedOn: isOpen ? null : today,
    bookedOn: before.bookedOn ?? (holdsListing(stage) ? today : null),
    ...(stage === 'won' && {
      ...wonColumns(before, input.wonOn ?? before.wonOn ?? today, at),
      ...tenancyColumns(before, input.tenancy),
    }),
  };
  const after = await writeDeal(trx, before, {
    ...change,
    ...(await moveHome(trx, caller, before, { ...before, ...change })),
    agentId: isOpen ? await agentOnReopening(trx, before) : before.agentId,
  });
  if (after.kind === 'lease') await remindOfCheques(trx, after);
  await moveLead(trx, caller, after, isStillLooking);
}

/** Any stage can follow any other, so each move has its way back. Only money and the deal's file stand in the way. */
export function moveDeal(
  db: Db,
  caller: Affiliated,
  id: number,
  input: StageInput,
  at = new Date(),
): Promise<void> {
  const { stage, wonOn, tenancy, version } = input;
  return changingDeal(db, caller, { id, version }, async (trx, before) => {
    if (stage === before.stage && !(stage === 'won' && (wonOn ?? tenancy))) return;
    requireUnpaid(before);
    requirePast('wonOn', wonOn);
    if (before.hasMoney && !holdsListing(stage))
      throw wrongStage(
        'Money has been invoiced or received. A manager or an accountant can cancel the deal.',
      );
    if (
      before.hasMoney &&
      (before.stage === 'lost' || (tenancy?.rent ?? before.price) !== before.price)
    )
      requireSettling(caller, before);
    if (stage === 'won' && before.needsTenancy && !tenancy && !before.tenancy)
      throw badField('tenancy', 'Say when the tenancy starts and ends.');
    const price = (stage === 'won' ? tenancy?.rent : undefined) ?? before.price;
    await dealMoving.announce(trx, { deal: { ...before, price }, stage });
    await applyMove(trx, caller, before, input, at);
  });
}

/** For one that was made by mistake. It lets go of the listing, and leaves the lead as it is. */
export function deleteDeal(db: Db, caller: Affiliated, id: number): Promise<void> {
  return changingDeal(db, caller, { id }, async (trx, deal) => {
    if (deal.stage === 'won') throw wrongStage('A won deal cannot be deleted. Reopen it first.');
    if (await hasHistory(trx, sql`"dealId" = ${id}`))
      throw wrongStage('A deal with an invoice or a receipt cannot be deleted.');
    await dealMoving.announce(trx, { deal, stage: null });
    await moveHome(trx, caller, deal, { ...deal, stage: null });
    await trx.deleteFrom('deals').where('id', '=', id).execute();
  });
}
