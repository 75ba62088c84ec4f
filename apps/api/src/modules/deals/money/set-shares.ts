import type { Affiliated } from '@agent-panel/domain/core';
import { toDirhams } from '@agent-panel/domain/deals';
import type { SharesInput } from '@agent-panel/validation/deals';
import type { Db } from '../../../platform/database/tables';
import { badField } from '../../../platform/http/http-error';
import { requireActiveMember } from '../../firms';
import { auditDeal, settlingDeal, writeDeal } from '../deal-store';
import { bookOfDeal } from '../deals-table';
import { usualShareOf } from './pay-accounts';
import { replaceShares, sharesOf } from './share-store';

/** Someone who has left keeps a share that they had. Pay that is already due moves with the shares. */
export function setShares(
  db: Db,
  caller: Affiliated,
  id: number,
  input: SharesInput,
): Promise<void> {
  return settlingDeal(db, caller, { id, version: input.version }, async (trx, deal) => {
    const had = (await sharesOf(trx, id)).map(({ memberId }) => memberId);
    const shares = [];
    for (const [index, { percent, ...share }] of input.shares.entries()) {
      const [{ memberId }, field] = [share, `shares.${index}.memberId`];
      if (input.shares.findIndex((other) => other.memberId === memberId) < index)
        throw badField(field, 'A member can have only one share of a deal.');
      if (!had.includes(memberId))
        await requireActiveMember(trx, { agencyId: bookOfDeal(deal), agentId: memberId }, field);
      shares.push({
        ...share,
        percent: percent ?? (await usualShareOf(trx, memberId, deal.agencyId)),
      });
    }
    await replaceShares(trx, id, shares);
    const after = await writeDeal(trx, deal, {});
    await auditDeal(trx, caller, deal, 'deal-shares', {
      firmShare: [deal.firmFils, after.firmFils].map(toDirhams),
    });
  });
}
