import { ROLE, can, type Affiliated } from '@agent-panel/domain/core';
import { feePaidFor } from '@agent-panel/domain/deals';
import type { CancellationInput } from '@agent-panel/validation/deals';
import type { Db } from '../../../platform/database/tables';
import { moveLead } from '../deal-effects';
import { auditDeal, settlingDeal } from '../deal-store';
import { bookOfDeal } from '../deals-table';
import { applyMove } from '../move-deal';
import { instalmentsOf, writeInstalment } from './instalment-store';
import { credit, invoicesOf, standingOf } from './invoices';

/**
 * The deal is lost, and its fee given up: credit notes cancel its invoices, the agents' pay is taken
 * back, and what was received is owed back. With `keepsReceived`, only what has not come in is given up.
 */
export function cancelDeal(
  db: Db,
  caller: Affiliated,
  id: number,
  input: CancellationInput,
): Promise<void> {
  const { reason, keepsReceived, isStillLooking, version } = input;
  return settlingDeal(db, caller, { id, version }, async (trx, deal) => {
    const papers = await invoicesOf(trx, [id]);
    for (const instalment of await instalmentsOf(trx, id)) {
      const kept = keepsReceived
        ? feePaidFor(instalment, instalment.isTaxed ? deal.vatPercent : 0)
        : 0;
      let excess = instalment.invoicedFils - kept;
      for (const invoice of papers.toReversed()) {
        if (invoice.kind !== 'invoice' || invoice.instalmentId !== instalment.id) continue;
        const netFils = Math.min(excess, standingOf(invoice, papers).net);
        if (netFils <= 0) continue;
        await credit(trx, caller, deal, invoice, { netFils, reason });
        excess -= netFils;
      }
      await writeInstalment(trx, instalment.id, {
        cancelledFils: instalment.cancelledFils + instalment.netFils - kept,
      });
    }
    const planned = { ...deal, isPlanned: 1 } as const;
    await trx.updateTable('deals').set({ isPlanned: 1 }).where('id', '=', id).execute();
    await applyMove(trx, caller, planned, { stage: 'lost', reason, isStillLooking }, new Date());
    // An accountant holds no lead, so it moves in the firm's name.
    if (!can(caller, 'work-clients'))
      await moveLead(
        trx,
        { id: bookOfDeal(deal), roleId: ROLE.agency },
        { ...deal, stage: 'lost' },
        isStillLooking,
      );
    await auditDeal(trx, caller, deal, 'deal-cancelled');
  });
}
