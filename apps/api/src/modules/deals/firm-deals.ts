import { ROLE } from '@agent-panel/domain/core';
import { OPEN_STAGES } from '@agent-panel/domain/deals';
import { dealOutput, type Deal, type Tenancy } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { Parties } from '../firms';
import type { LeadsRefiled, PersonCorrected } from '../people';
import { allDeals } from './deal-queries';
import { writeDeal } from './deal-store';
import { mentionOf } from './deal-subject';
import { tenancyOf, type StoredDeal } from './deals-table';

/** Those of these leads and, of those with no lead, the ones that these listings' own agents made. */
export const dealsGoingWith = (listings: Condition, leads: Condition): Condition => sql`(
  "inquiryId" in (select id from inquiries where ${leads})
  or ("inquiryId" is null and ("listingId", "agentId") in (select id, "agentId" from listings where ${listings})))`;

/** Only open deals change hands. A won one stays in the figures of whoever earned it. */
export async function moveDeals(
  trx: Db,
  which: Condition,
  { agencyId, agentId }: Parties,
): Promise<void> {
  const moving = await trx
    .updateTable('deals')
    .set({ version: sql.ref('version') })
    .where(which)
    .where('firmId', '=', agencyId)
    .where('agentId', '!=', agentId)
    .where('stage', 'in', OPEN_STAGES)
    .returningAll()
    .execute();
  for (const deal of moving) await writeDeal(trx, deal, { agentId, updatedAt: deal.updatedAt });
}

/** Money stays in the books where it was recorded. */
const HAS_NO_PAPERS: Condition = sql`("hasMoney" = 0 and not exists (select 1 from invoices where "dealId" = deals.id))`;

/** Their VAT follows the new books. */
async function resettle(trx: Db, deals: StoredDeal[]): Promise<void> {
  for (const deal of deals) await writeDeal(trx, deal, { updatedAt: deal.updatedAt });
}

/** A leaver's own open deals go with them. Closed and shared ones stay in the firm's figures too. */
export async function releaseOwnDeals(trx: Db, { agencyId, agentId }: Parties): Promise<void> {
  const released = await trx
    .updateTable('deals')
    .set({ agencyId: null })
    .where((eb) => eb.and({ agencyId, agentId }))
    .where('firmId', 'is', null)
    .where('stage', 'in', OPEN_STAGES)
    .where(HAS_NO_PAPERS)
    .where(sql<boolean>`not exists (select 1 from "screeningHits" where "dealId" = deals.id)`)
    .where(
      sql<boolean>`not exists (select 1 from "dealFiles" where "dealId" = deals.id
        and ("needsReport" = 1 or "reportReference" is not null))`,
    )
    .where(
      sql<boolean>`not exists (select 1 from "dealShares" where "dealId" = deals.id and "memberId" <> ${agentId})`,
    )
    .returningAll()
    .execute();
  await resettle(trx, released);
}

/** Deals that were closed before the agent came stay theirs alone. */
export async function giveDeals(trx: Db, { agencyId, agentId }: Parties): Promise<void> {
  const given = await trx
    .updateTable('deals')
    .set({ agencyId, firmId: agencyId })
    .where('agentId', '=', agentId)
    .where('firmId', 'is', null)
    .where((eb) =>
      eb.or([eb('agencyId', '=', agencyId), eb('stage', 'in', OPEN_STAGES).and(HAS_NO_PAPERS)]),
    )
    .returningAll()
    .execute();
  await resettle(trx, given);
}

/** The numbers of a tenancy's cheques and its Ejari lead to the tenant. */
export const withoutNumbers = (tenancy: Tenancy | null): Tenancy | null =>
  tenancy && {
    ...tenancy,
    ejariNumber: null,
    cheques: tenancy.cheques.map((cheque) => ({ ...cheque, number: null })),
  };

/** At a parting, a unit's owner stays who they were. */
export async function followMerge(
  trx: Db,
  { fromId, toId, inquiryId }: LeadsRefiled,
): Promise<void> {
  if (inquiryId !== undefined) return;
  await trx.updateTable('deals').set({ ownerId: toId }).where('ownerId', '=', fromId).execute();
  await trx
    .updateTable('invoices')
    .set({ personId: toId })
    .where('personId', '=', fromId)
    .execute();
}

export async function correctUnitsOwner(
  trx: Db,
  { personId, correct }: PersonCorrected,
): Promise<void> {
  for (const deal of await trx
    .selectFrom('deals')
    .selectAll()
    .where('ownerId', '=', personId)
    .execute()) {
    const said = mentionOf(deal);
    const now = said && correct(said);
    if (now && now !== said)
      await trx
        .updateTable('deals')
        .set({ ownerName: now.name, ownerPhone: now.phone })
        .where('id', '=', deal.id)
        .execute();
  }
}

/** Before their leads are erased. The figures stay, and what was written about the person goes. */
export async function forgetClients(
  trx: Db,
  { ids, deals: theirs }: { ids: number[]; deals: Condition },
): Promise<void> {
  await trx
    .updateTable('deals')
    .set({ ownerName: null, ownerPhone: null })
    .where('ownerId', 'in', [0, ...ids])
    .execute();
  const leases = await trx
    .selectFrom('deals')
    .select(['id', 'tenancy'])
    .where(
      'inquiryId',
      'in',
      trx
        .selectFrom('inquiries')
        .select('id')
        .where('personId', 'in', [0, ...ids]),
    )
    .execute();
  for (const lease of leases) {
    const tenancy = withoutNumbers(tenancyOf(lease));
    if (tenancy)
      await trx
        .updateTable('deals')
        .set({ tenancy: JSON.stringify(tenancy) })
        .where('id', '=', lease.id)
        .execute();
  }
  await trx
    .updateTable('offers')
    .set({ note: null })
    .where('dealId', 'in', trx.selectFrom('deals').select('id').where(theirs))
    .execute();
  await trx.updateTable('deals').set({ lostReason: null }).where(theirs).execute();
}

export async function* dealsOfFirm(
  db: Db,
  agencyId: number,
  which: Condition = sql`1 = 1`,
): AsyncGenerator<Deal[]> {
  for await (const deals of allDeals(db, { id: agencyId, roleId: ROLE.agency }, which)) {
    const offers = await db
      .selectFrom('offers')
      .selectAll()
      .where(
        'dealId',
        'in',
        deals.map(({ id }) => id),
      )
      .orderBy('id', 'desc')
      .execute();
    yield deals.map((deal) =>
      dealOutput.parse({
        ...deal,
        canSettle: true,
        offers: offers.filter(({ dealId }) => dealId === deal.id),
      }),
    );
  }
}
