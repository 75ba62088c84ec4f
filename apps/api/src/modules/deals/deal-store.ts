import type { Affiliated, AuditKind, Message } from '@agent-panel/domain/core';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { AuditDetail } from '@agent-panel/validation/firms';
import { sql } from 'kysely';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { badField, HttpError, notFound } from '../../platform/http/http-error';
import { audit } from '../firms';
import { partiesChanged } from './deal-news';
import { canSettle, dealSeenBy } from './deal-queries';
import type { StoredDeal } from './deals-table';
import { planFee } from './money/plan-fee';
import { settleDeal } from './money/settle-deal';
import { passShare } from './money/share-store';

const PARTIES = ['inquiryId', 'ownerName', 'developerName', 'coBrokerName'] as const;

export const findDeal = (db: Db, caller: Affiliated, id: number): Promise<StoredDeal> =>
  db
    .selectFrom('deals')
    .selectAll()
    .where('id', '=', id)
    .where(dealSeenBy(caller))
    .executeTakeFirstOrThrow(() => notFound('Deal'));

/** Reads a deal and holds its row. `version` is the one that the caller saw, if they said. */
export function changingDeal<Result>(
  db: Db,
  caller: Affiliated,
  { id, version }: { id: number; version?: number },
  change: (trx: Db, deal: StoredDeal) => Promise<Result>,
): Promise<Result> {
  return atomically(db, async (trx) => {
    const deal = await trx
      .updateTable('deals')
      .set({ version: sql.ref('version') })
      .where('id', '=', id)
      .where(dealSeenBy(caller))
      .returningAll()
      .executeTakeFirstOrThrow(() => notFound('Deal'));
    if (version !== undefined && version !== deal.version)
      throw new HttpError(
        409,
        'This deal has changed since you opened it. Look at it again first.',
      ).withCode('stale-version');
    return change(trx, deal);
  });
}

/** The one way in which a deal changes. Its instalments and everyone's pay follow, dated `day`. What is undefined stays. */
export async function writeDeal(
  trx: Db,
  deal: StoredDeal,
  change: Partial<StoredDeal>,
  day = dubaiDate(new Date()),
): Promise<StoredDeal> {
  const given: Partial<StoredDeal> = Object.fromEntries(
    Object.entries(change).filter(([, value]) => value !== undefined),
  );
  const after = { ...deal, ...given };
  if (after.agentId !== deal.agentId) await passShare(trx, deal, after.agentId);
  await planFee(trx, deal, after);
  const written = await trx
    .updateTable('deals')
    .set({
      version: deal.version + 1,
      updatedAt: new Date().toISOString(),
      ...given,
      ...(await settleDeal(trx, after, day)),
    })
    .where('id', '=', deal.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (deal.version === 0 || PARTIES.some((column) => written[column] !== deal[column]))
    await partiesChanged.announce(trx, { dealId: deal.id });
  return written;
}

export const wrongStage = (message: Message): HttpError =>
  new HttpError(409, message).withCode('wrong-state');

export function requireUnpaid({ paidOn }: StoredDeal): void {
  if (paidOn !== null) throw wrongStage('This commission has been paid. Mark it as unpaid first.');
}

export function requireSettling(caller: Affiliated, deal: Pick<StoredDeal, 'agencyId'>): void {
  if (!canSettle(caller, deal))
    throw new HttpError(
      403,
      'Only a manager or an accountant can set shares, record money, or change a deal that has some.',
    );
}

/** `changingDeal`, for whoever records its money. */
export const settlingDeal: typeof changingDeal = (db, caller, which, change) =>
  changingDeal(db, caller, which, (trx, deal) => {
    requireSettling(caller, deal);
    return change(trx, deal);
  });

export function requirePast(field: string, day: string | null | undefined): void {
  if (day && day > dubaiDate(new Date())) throw badField(field, 'This day has not come yet.');
}

export async function auditDeal(
  trx: Db,
  caller: Affiliated,
  { agencyId, reference }: StoredDeal,
  kind: AuditKind,
  detail: AuditDetail = {},
): Promise<void> {
  if (agencyId !== null)
    await audit(trx, agencyId, { kind, actorId: caller.id, what: reference, ...detail });
}
