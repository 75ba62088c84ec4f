import { randomUUID } from 'node:crypto';
import type { Db } from '../../platform/database/tables';
import type { Parties } from '../firms';

/** Gives the drafts that `fromId` holds for the firm to another member, or to its queue. */
export async function moveDrafts(trx: Db, fromId: number, to: Parties): Promise<void> {
  if (fromId === to.agentId) return;
  const held = await trx
    .selectFrom('drafts')
    .select(['agentId', 'id'])
    .where((eb) => eb.and({ agentId: fromId, firmId: to.agencyId }))
    .execute();
  // Each gets a new id, since clients choose them and the receiver may have the same.
  for (const key of held)
    await trx
      .updateTable('drafts')
      .set({ agentId: to.agentId, id: randomUUID() })
      .where((eb) => eb.and(key))
      .execute();
}

export async function countQueuedDrafts(db: Db, firmId: number): Promise<number> {
  const { total } = await db
    .selectFrom('drafts')
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .where('agentId', '=', firmId)
    .executeTakeFirstOrThrow();
  return total;
}
