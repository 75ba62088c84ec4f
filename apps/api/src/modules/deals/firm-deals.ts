import { ROLE } from '@agent-panel/domain/core';
import { OPEN_STAGES } from '@agent-panel/domain/deals';
import { dealOutput, type Deal } from '@agent-panel/validation/deals';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { Parties } from '../firms';
import { allDeals } from './deal-queries';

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
  await trx
    .updateTable('deals')
    .set({ agentId })
    .where(which)
    .where('firmId', '=', agencyId)
    .where('agentId', '!=', agentId)
    .where('stage', 'in', OPEN_STAGES)
    .execute();
}

/** A leaver's own open deals go with them. Closed ones stay in the firm's figures too. */
export async function releaseOwnDeals(trx: Db, { agencyId, agentId }: Parties): Promise<void> {
  await trx
    .updateTable('deals')
    .set({ agencyId: null })
    .where((eb) => eb.and({ agencyId, agentId }))
    .where('firmId', 'is', null)
    .where('stage', 'in', OPEN_STAGES)
    .execute();
}

/** Deals that were closed before the agent came stay theirs alone. */
export async function giveDeals(trx: Db, { agencyId, agentId }: Parties): Promise<void> {
  await trx
    .updateTable('deals')
    .set({ agencyId, firmId: agencyId })
    .where('agentId', '=', agentId)
    .where('firmId', 'is', null)
    .where((eb) => eb.or([eb('agencyId', '=', agencyId), eb('stage', 'in', OPEN_STAGES)]))
    .execute();
}

/** Before their leads are erased. The figures stay, and what was written about the person goes. */
export async function forgetClients(trx: Db, theirs: Condition): Promise<void> {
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
