import { sql } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { defineJob } from '../../../platform/jobs/define-job';
import { audit, lockAgencyOf, nameOf, type Parties } from '../../firms';
import { notify, type Notice } from '../../notifications';
import { chooseAgent } from './choose-agent';
import { inquiryNotice } from '../inquiry-notice';
import { IS_UNREACHED } from '../lead-progress';
import { describeMoves, lostLeads, tellLosers } from './losses';
import { moveLeads } from '../move-leads';
import { watchForAnswer } from './unanswered-leads';

const AT_ONCE = 200;

/** A move that the site makes by itself. Says whether the lead moved. */
export async function sendLeadTo(
  trx: Db,
  id: number,
  to: Parties,
  notice?: Notice,
): Promise<boolean> {
  if (to.agentId === to.agencyId) return false;
  const moved = await moveLeads(trx, sql`id = ${id}`, to, null);
  if (moved.length === 0) return false;
  const losses = lostLeads(moved);
  await tellLosers(trx, losses, to, null);
  await audit(trx, to.agencyId, {
    kind: 'assigned',
    actorId: null,
    leads: 1,
    to: await nameOf(trx, to.agentId),
    moved: await describeMoves(trx, losses, to),
  });
  await watchForAnswer(trx, { ...to, ids: [id] });
  if (notice) await notify(trx, to.agentId, notice);
  return true;
}

const waitingIn = (db: Db, firmId: number) =>
  db
    .selectFrom('inquiries')
    .where((eb) => eb.and({ agentId: firmId, firmId }))
    .where(IS_UNREACHED);

/** Each agent hears once of what they got. Says whether more may be waiting. */
async function shareOut(trx: Db, firmId: number): Promise<boolean> {
  const leads = await waitingIn(trx, firmId)
    .selectAll()
    .orderBy('createdAt')
    .orderBy('id')
    .limit(AT_ONCE)
    .execute();
  const given = new Map<number, typeof leads>();
  for (const lead of leads) {
    const listing = await trx
      .selectFrom('listings')
      .select(['agentId', 'firmId'])
      .where('id', '=', lead.propertyId)
      .executeTakeFirst();
    const agentId = await chooseAgent(trx, firmId, lead, { listing });
    if (await sendLeadTo(trx, lead.id, { agencyId: firmId, agentId }))
      given.set(agentId, [...(given.get(agentId) ?? []), lead]);
  }
  for (const [agentId, [first, ...others]] of given)
    if (first)
      await notify(
        trx,
        agentId,
        others.length === 0
          ? inquiryNotice(first.id, first.propertyName || first.name, first.name)
          : {
              kind: 'assigned',
              title: '{{name}} assigned leads to you',
              link: '?section=inquiries&next=unreached',
              subjectId: firmId,
              subjectName: await nameOf(trx, firmId),
              detail: null,
            },
      );
  return given.size > 0 && leads.length === AT_ONCE;
}

export const routeQueue = defineJob<number>({
  name: 'route-queue',
  title: 'Sharing out unassigned leads',
  async run({ db }, firmId) {
    for (let hasMore = true; hasMore;)
      hasMore = await db.transaction().execute((trx) => shareOut(trx, firmId));
  },
});

/** For when someone comes on duty, or a leaver's work has gone to the queue. */
export async function shareOutQueue(
  trx: Db,
  { agencyId }: Pick<Parties, 'agencyId'>,
): Promise<void> {
  if (await waitingIn(trx, agencyId).select('id').limit(1).executeTakeFirst())
    await routeQueue.queue(trx, agencyId);
}

export async function shareOutOnReturn(trx: Db, { id }: { id: number }): Promise<void> {
  const agencyId = await lockAgencyOf(trx, id);
  if (agencyId !== null) await shareOutQueue(trx, { agencyId });
}
