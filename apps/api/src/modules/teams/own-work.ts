import type { Holdings } from '@agent-panel/validation/firms';
import type { Db } from '../../platform/database/tables';
import { audit, lockMember, type Parties } from '../firms';
import { giveDeals } from '../deals';
import { giveLeads } from '../leads';
import { giveListings } from '../listings';
import { givePeople } from '../people';
import { giveTasks } from '../tasks';

/** What a member has that is not the firm's, and would leave with them. */
export async function countOwnWork(db: Db, agentId: number): Promise<Holdings> {
  async function count(table: 'listings' | 'inquiries'): Promise<number> {
    const { total } = await db
      .selectFrom(table)
      .select((eb) => eb.fn.countAll<number>().as('total'))
      .where('agentId', '=', agentId)
      .where('firmId', 'is', null)
      .executeTakeFirstOrThrow();
    return total;
  }
  return { listings: await count('listings'), leads: await count('inquiries') };
}

/** All of it, since a client's leads, home and deals belong together. The member goes on working it. */
export async function giveOwnWork(trx: Db, member: Parties): Promise<Holdings> {
  await lockMember(trx, member);
  const given = { listings: await giveListings(trx, member), leads: await giveLeads(trx, member) };
  await giveDeals(trx, member);
  await givePeople(trx, member);
  await giveTasks(trx, member);
  if (given.listings + given.leads > 0)
    await audit(trx, member.agencyId, { kind: 'given', actorId: member.agentId, ...given });
  return given;
}
