import type { Affiliated } from '@agent-panel/domain/core';
import { holdsListing, OPEN_STAGES } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { DealInput } from '@agent-panel/validation/deals';
import type { DealCells } from '@agent-panel/validation/import';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import { insertDeal } from './create-deal';
import { dealSeenBy } from './deal-queries';
import { writeDeal } from './deal-store';
import { listingKey, unitColumns } from './deal-subject';
import { tenancyColumns } from './deal-tenancy';
import type { StoredDeal } from './deals-table';
import { hasHistory } from './money/set-instalments';
import { wonColumns } from './move-deal';

/** What a later file can change. */
export type DealValues = Pick<
  StoredDeal,
  'stage' | 'price' | 'feePercent' | 'minimumFee' | 'closedOn'
> & { isPaid: boolean | null };

export type DealHome = Pick<DealInput, 'listingId' | 'unit'>;

const readDeal = (db: Db, id: number): Promise<StoredDeal> =>
  db.selectFrom('deals').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

/**
 * A won deal was settled in the firm's former books, unless the file says that it is unpaid. It then has
 * no instalments, so nobody owes its fee and no pay falls due. Its listing and its lead stay as they are.
 */
async function writeHistory(
  trx: Db,
  deal: StoredDeal,
  { isPaid, ...change }: Partial<DealValues>,
  more: Partial<StoredDeal> = {},
): Promise<void> {
  const { stage, closedOn } = { ...deal, ...change };
  const now = new Date();
  const day = closedOn ?? (stage === 'won' ? deal.wonOn : null) ?? dubaiDate(now);
  const wasUnpaid = deal.stage === 'won' && deal.paidOn === null;
  const isSettled = stage === 'won' && (isPaid ?? !wasUnpaid);
  if (isSettled) await trx.deleteFrom('instalments').where('dealId', '=', deal.id).execute();
  const closed = wonColumns(deal, day, now);
  await writeDeal(trx, deal, {
    ...change,
    ...more,
    closedOn: OPEN_STAGES.includes(stage) ? null : day,
    closedAt: OPEN_STAGES.includes(stage) ? null : closed.closedAt,
    bookedOn: deal.bookedOn ?? (holdsListing(stage) ? dubaiDate(new Date(deal.createdAt)) : null),
    ...(stage === 'won' && closed),
    paidOn: isSettled ? day : null,
    isPlanned: isSettled ? 0 : deal.isPlanned,
    ...((more.importId ?? deal.importedVersion === deal.version) && {
      importedVersion: deal.version + 1,
    }),
  });
}

interface Arrival {
  importId: number;
  agentId: number;
  inquiryId: number | undefined;
  source: string | null;
  note: string | null;
  at: Date;
}

export async function addImportedDeal(
  trx: Db,
  caller: Affiliated,
  home: DealHome,
  cells: DealCells,
  { importId, source, at, ...parties }: Arrival,
): Promise<number> {
  const { price, fee, term, closedOn, isPaid } = cells;
  const deal = await insertDeal(
    trx,
    caller,
    { ...home, ...fee, ...parties, price, kind: cells.kind ?? undefined },
    at,
  );
  const tenancy = term ? { ...term, cheques: 0, deposit: null, ejariNumber: null } : undefined;
  await writeHistory(
    trx,
    deal,
    { stage: cells.stage ?? 'offer', closedOn, isPaid },
    { importId, source: deal.source ?? source, ...tenancyColumns(deal, tenancy) },
  );
  return deal.id;
}

/** Null once money has been invoiced or received here, after which no file changes it. */
export async function readImportedDeal(db: Db, id: number): Promise<DealValues | null> {
  if (await hasHistory(db, sql`"dealId" = ${id}`)) return null;
  const deal = await readDeal(db, id);
  return { ...deal, isPaid: deal.stage === 'won' ? deal.paidOn !== null : null };
}

export const changeImportedDeal = async (
  trx: Db,
  id: number,
  change: Partial<DealValues>,
): Promise<void> => writeHistory(trx, await readDeal(trx, id), change);

/** Whether the caller had a deal on this home, at this price and with this closing day, before the import. */
export async function hasDeal(
  db: Db,
  caller: Affiliated,
  { unit, listingId = 0 }: DealHome,
  { price, closedOn }: DealCells,
  ownImportId: number | null,
): Promise<boolean> {
  const others = await db
    .selectFrom('deals')
    .select(['closedOn', 'importId'])
    .where('homeKey', '=', unit ? unitColumns(unit).homeKey : listingKey(listingId))
    .where('price', '=', price)
    .where(dealSeenBy(caller))
    .execute();
  return others.some(
    (other) => other.closedOn === closedOn && other.importId !== (ownImportId ?? 0),
  );
}

const IS_UNTOUCHED: Condition = sql`version = "importedVersion" and not exists (select 1 from tasks where "dealId" = deals.id)
  and not exists (select 1 from "dealFiles" where "dealId" = deals.id)
  and not exists (select 1 from "screeningHits" where "dealId" = deals.id and decisions <> '[]')`;

export const countImportedDeals = (
  db: Db,
  caller: Affiliated,
  importId: number,
): Promise<{ leads: number; undoable: number }> =>
  db
    .selectFrom('deals')
    .select(({ fn }) => [
      fn.countAll<number>().as('leads'),
      fn.countAll<number>().filterWhere(IS_UNTOUCHED).as('undoable'),
    ])
    .where('importId', '=', importId)
    .where(dealSeenBy(caller))
    .executeTakeFirstOrThrow();

export async function removeImportedDeals(
  trx: Db,
  caller: Affiliated,
  importId: number,
): Promise<number> {
  const { numDeletedRows } = await trx
    .deleteFrom('deals')
    .where('importId', '=', importId)
    .where(dealSeenBy(caller))
    .where(IS_UNTOUCHED)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}
