import { phrase } from '@agent-panel/domain/core';
import type { AssignmentInput, AuditDetail, HandOver } from '@agent-panel/validation/firms';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import type { Condition } from '../../platform/search/filter-to-sql';
import {
  audit,
  endManaging,
  endMembership,
  holdOwners,
  lockAgencyOf,
  lockMember,
  MANAGERS_NOTICES,
  membersOf,
  nameOf,
  notifyManagers,
  type Parties,
} from '../agencies';
import { dealsGoingWith, moveDeals } from '../deals';
import { moveLeads, watchForAnswer } from '../leads';
import { assignListings } from '../listings';
import { notify } from '../notifications';
import { endReportLinks } from '../owners';

const MAX_RENAMES_IN_AUDIT = 200;

interface Move {
  listings: Condition;
  leads: Condition;
  deals: Condition;
  /** The agency's own id for the queue. */
  to: Parties;
  actorId: number;
}

const heldBy = (agentId: number): Pick<Move, 'listings' | 'leads' | 'deals'> => {
  const held: Condition = sql`"agentId" = ${agentId}`;
  return { listings: held, leads: held, deals: held };
};

const among = (ids: number[]): Condition =>
  ids.length > 0 ? sql`id in (${sql.join(ids)})` : sql`1 = 0`;

async function requireReceiver(
  trx: Db,
  { agencyId, agentId }: Parties,
  field: string,
): Promise<void> {
  if (agentId === agencyId) return;
  const exists = await trx
    .selectFrom('accounts')
    .select('id')
    .where('id', '=', agentId)
    .executeTakeFirst();
  const receiver = exists && (await holdOwners(trx, agentId));
  if (receiver?.agencyId !== agencyId || !receiver.isActive)
    throw badField(field, 'Choose an active member of your firm.');
}

function titleFor({ listings, leads }: HandOver): string {
  if (listings === 0) return '{{name}} assigned leads to you';
  return leads === 0
    ? '{{name}} assigned listings to you'
    : '{{name}} assigned listings and leads to you';
}

/** Whoever gets them hears of it once, however many they are. */
async function move(trx: Db, { listings, leads, deals, to, actorId }: Move): Promise<HandOver> {
  // First, while each listing is still with the agent whose deal goes with it.
  await moveDeals(trx, deals, to);
  // The last agent has a copy of each owner's link.
  await endReportLinks(
    trx,
    sql`${listings} and "firmId" = ${to.agencyId} and "agentId" not in (${to.agencyId}, ${to.agentId})`,
  );
  const assigned = await assignListings(trx, listings, to, actorId);
  const moved = await moveLeads(trx, leads, to);
  const result = { ...assigned, leads: moved.length };
  if (to.agentId === to.agencyId || result.listings + result.leads === 0) return result;

  await watchForAnswer(trx, {
    ...to,
    ids: moved.flatMap(({ id, status }) => (status === 'NEW' ? id : [])),
  });
  if (to.agentId !== actorId)
    await notify(trx, to.agentId, {
      kind: 'assigned',
      title: titleFor(result),
      link: result.leads > 0 ? '?section=inquiries' : '?section=admin-reviewed',
      subjectId: actorId,
      subjectName: await nameOf(trx, actorId),
      detail: null,
    });
  return result;
}

async function forAudit(
  trx: Db,
  { agencyId, agentId }: Parties,
  { renamed, ...counts }: HandOver,
): Promise<AuditDetail> {
  return {
    ...counts,
    to: agentId === agencyId ? null : await nameOf(trx, agentId),
    renamed: renamed.slice(0, MAX_RENAMES_IN_AUDIT).map(({ from, to }) => `${from} → ${to}`),
  };
}

async function requireFirms(
  trx: Db,
  table: 'listings' | 'inquiries',
  ids: number[],
  firmId: number,
  field: string,
): Promise<void> {
  const own = await trx
    .selectFrom(table)
    .select('id')
    .where(among(ids))
    .where('firmId', '=', firmId)
    .execute();
  const found = new Set(own.map(({ id }) => id));
  const others = ids.filter((id) => !found.has(id));
  if (others.length > 0)
    throw badField(
      field,
      phrase("{{value}} of these are not the firm's, so nothing was assigned.", {
        value: others.length,
      }),
    );
}

async function moveAndRecord(trx: Db, chosen: Move): Promise<HandOver> {
  const { to, actorId } = chosen;
  const result = await move(trx, chosen);
  if (result.listings + result.leads > 0)
    await audit(trx, to.agencyId, {
      kind: 'assigned',
      actorId,
      ...(await forAudit(trx, to, result)),
    });
  return result;
}

/** All or nothing. */
export async function assign(
  trx: Db,
  agencyId: number,
  input: AssignmentInput,
  actorId: number,
): Promise<HandOver> {
  const { listingIds, leadIds } = input;
  const to = { agencyId, agentId: input.agentId ?? agencyId };
  await requireReceiver(trx, to, 'agentId');
  await requireFirms(trx, 'listings', listingIds, agencyId, 'listingIds');
  await requireFirms(trx, 'inquiries', leadIds, agencyId, 'leadIds');
  const [listings, leads] = [among(listingIds), among(leadIds)];
  return moveAndRecord(trx, {
    listings,
    leads,
    deals: dealsGoingWith(listings, leads),
    to,
    actorId,
  });
}

export async function assignQueue(trx: Db, to: Parties, actorId: number): Promise<HandOver> {
  await requireReceiver(trx, to, 'agentId');
  return moveAndRecord(trx, { ...heldBy(to.agencyId), to, actorId });
}

/** The leaver keeps their account and what they brought along, and sees nothing more of the firm's. */
export async function removeMember(
  trx: Db,
  leaver: Parties,
  handOverTo: number | null,
  actorId: number,
): Promise<HandOver> {
  const { agencyId, agentId } = leaver;
  await lockMember(trx, leaver);
  if (handOverTo === agentId)
    throw badField('handOverTo', 'Choose another member than the one who leaves.');
  const to = { agencyId, agentId: handOverTo ?? agencyId };
  await requireReceiver(trx, to, 'handOverTo');

  const result = await move(trx, { ...heldBy(agentId), to, actorId });
  await endMembership(trx, leaver);
  await audit(trx, agencyId, {
    kind: 'removed',
    actorId,
    memberId: agentId,
    ...(await forAudit(trx, to, result)),
  });
  await notify(trx, agentId, {
    kind: 'removed-from-firm',
    title: 'You are no longer in the team of {{name}}',
    link: '?section=agency',
    subjectId: agencyId,
    subjectName: await nameOf(trx, agencyId),
    detail: null,
  });
  return result;
}

const QUEUE_TITLES = { left: '{{name}} left your team', deactivated: '{{name}} was deactivated' };

async function moveToQueue(
  trx: Db,
  { agencyId, agentId }: Parties,
  kind: keyof typeof QUEUE_TITLES,
  actorId: number,
): Promise<void> {
  const to = { agencyId, agentId: agencyId };
  const result = await move(trx, { ...heldBy(agentId), to, actorId });
  await audit(trx, agencyId, {
    kind,
    actorId,
    memberId: agentId,
    ...(await forAudit(trx, to, result)),
  });
  const notice = {
    kind: MANAGERS_NOTICES.queue,
    title: QUEUE_TITLES[kind],
    link: '?section=brokerage',
    subjectId: agentId,
    subjectName: await nameOf(trx, agentId),
    detail: null,
  };
  await notifyManagers(trx, agencyId, notice, { except: agentId });
}

export const queueOnResigning = (trx: Db, leaver: Parties): Promise<void> =>
  moveToQueue(trx, leaver, 'left', leaver.agentId);

/** They stay a member, so that they can come back. The firm's listings stay public meanwhile. */
export async function queueOnDeactivation(
  trx: Db,
  { id, adminId }: { id: number; adminId: number },
): Promise<void> {
  const agencyId = await lockAgencyOf(trx, id);
  await endManaging(trx, id);
  if (agencyId !== null) await moveToQueue(trx, { agencyId, agentId: id }, 'deactivated', adminId);
}

/** What a firm has just come to own of a member who was deactivated earlier. */
export async function queueFromInactive(trx: Db, agencyId: number, actorId: number): Promise<void> {
  for (const { id, isActive } of await membersOf(trx, agencyId))
    if (!isActive)
      await moveAndRecord(trx, { ...heldBy(id), to: { agencyId, agentId: agencyId }, actorId });
}
