import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { Parties } from '../agencies';
import { forgetNotifications } from '../notifications';
import { leadsMoving } from './lead-news';

/** Follow-ups, viewings and notes belong to a lead, so they go with it. Returns those that moved. */
export async function moveLeads(
  trx: Db,
  which: Condition,
  { agencyId, agentId }: Parties,
): Promise<{ id: number; status: string }[]> {
  const leads: Condition = sql`(${which}) and "firmId" = ${agencyId} and "agentId" <> ${agentId}`;
  await leadsMoving.announce(trx, { leads, to: { agencyId, agentId } });
  const moved = await trx
    .updateTable('inquiries')
    .set({ agentId })
    .where(leads)
    .returning(['id', 'status'])
    .execute();
  // The last agent's bell names the client.
  await forgetNotifications(trx, { kinds: ['inquiry'], subjectIds: moved.map(({ id }) => id) });
  return moved;
}

/** The agent's own leads go with them. The agency keeps what it could read of them until now. */
export async function markLeft(trx: Db, { agencyId, agentId }: Parties): Promise<void> {
  await trx
    .updateTable('inquiries')
    .set({ agencyLeftAt: new Date().toISOString() })
    .where((eb) => eb.and({ agencyId, agentId }))
    .where('agencyLeftAt', 'is', null)
    .execute();
}

/** When a firm switches its rule: the leads that came to its present members become the firm's. */
export async function claimLeads(trx: Db, agencyId: number): Promise<number> {
  const { numUpdatedRows } = await trx
    .updateTable('inquiries')
    .set({ firmId: agencyId })
    .where('agencyId', '=', agencyId)
    .where('agencyLeftAt', 'is', null)
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}
