import type { Db } from '../../../platform/database/tables';
import type { StoredDeal } from '../deals-table';
import type { StoredShare } from './money-tables';
import { usualShareOf } from './pay-accounts';

export const sharesOf = (db: Db, dealId: number): Promise<StoredShare[]> =>
  db
    .selectFrom('dealShares')
    .selectAll()
    .where('dealId', '=', dealId)
    .orderBy('memberId')
    .execute();

export async function replaceShares(
  trx: Db,
  dealId: number,
  shares: Pick<StoredShare, 'memberId' | 'role' | 'part' | 'percent'>[],
): Promise<void> {
  await trx.deleteFrom('dealShares').where('dealId', '=', dealId).execute();
  await trx
    .insertInto('dealShares')
    .values(
      shares.map(({ memberId, role, part, percent }) => ({
        dealId,
        memberId,
        role,
        part,
        percent,
      })),
    )
    .execute();
}

/**
 * The last agent's share goes to the next, at the next one's default unless a manager had set another.
 * Once money has come or been invoiced, only a manager moves it.
 */
export async function passShare(trx: Db, deal: StoredDeal, toId: number): Promise<void> {
  const shares = await sharesOf(trx, deal.id);
  const last = shares.find(({ memberId }) => memberId === deal.agentId);
  if (!last || deal.hasMoney) return;
  const own = shares.find(({ memberId }) => memberId === toId);
  const isUsual = last.percent === (await usualShareOf(trx, deal.agentId, deal.agencyId));
  const percent = isUsual ? await usualShareOf(trx, toId, deal.agencyId) : last.percent;
  await replaceShares(trx, deal.id, [
    ...shares.filter((share) => share !== last && share !== own),
    {
      memberId: toId,
      role: last.role,
      part: last.part + (own?.part ?? 0),
      percent: own?.percent ?? percent,
    },
  ]);
}
