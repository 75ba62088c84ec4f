import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import type { Parties } from '../firms';
import { forgetNotifications } from '../notifications';
import { followAssignment } from '../people';
import { movePeoplesTasks, moveTasksWith } from '../tasks';
import { leadsMoving } from './lead-news';

export interface MovedLead {
  id: number;
  status: string;
  propertyName: string;
  /** Who had it. */
  agentId: number;
}

/** Tasks, viewings and notes belong to a lead, so they go with it. Returns those that moved. */
export async function moveLeads(
  trx: Db,
  which: Condition,
  { agencyId, agentId }: Parties,
  actorId: number | null,
): Promise<MovedLead[]> {
  const leads: Condition = sql`(${which}) and "firmId" = ${agencyId} and "agentId" <> ${agentId}`;
  await leadsMoving.announce(trx, { leads, to: { agencyId, agentId } });
  await moveTasksWith(trx, 'inquiries', leads, { agencyId, agentId });
  await movePeoplesTasks(trx, leads, { agencyId, agentId });
  const now = new Date().toISOString();
  await sql`
    insert into "inquiryEvents" ("inquiryId", kind, value, "authorId", "createdAt", "fromId", "toId")
    select id, 'assigned', cast(${now} as text), cast(${actorId} as integer), cast(${now} as text),
      nullif("agentId", "firmId"), nullif(cast(${agentId} as integer), "firmId")
    from inquiries where ${leads}`.execute(trx);
  const moved = await trx
    .selectFrom('inquiries')
    .select(['id', 'status', 'propertyName', 'personId', 'agentId'])
    .where(leads)
    .orderBy('id')
    .execute();
  await trx.updateTable('inquiries').set({ agentId, pendingContact: null }).where(leads).execute();
  await followAssignment(trx, moved, { agencyId, agentId });
  // The last agent's bell names the client.
  await forgetNotifications(trx, { kinds: ['inquiry'], subjectIds: moved.map(({ id }) => id) });
  return moved;
}

/** A leaver's own leads go with them, out of the managers' sight. */
export async function releaseOwnLeads(trx: Db, { agencyId, agentId }: Parties): Promise<void> {
  await trx
    .updateTable('inquiries')
    .set({ agencyId: null })
    .where((eb) => eb.and({ agencyId, agentId }))
    .execute();
}

export async function giveLeads(trx: Db, { agencyId, agentId }: Parties): Promise<number> {
  const { numUpdatedRows } = await trx
    .updateTable('inquiries')
    .set({ agencyId, firmId: agencyId })
    .where('agentId', '=', agentId)
    .where('firmId', 'is', null)
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}
