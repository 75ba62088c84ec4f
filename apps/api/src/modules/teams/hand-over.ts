import { phrase } from '@agent-panel/domain/core';
import type { AssignmentInput, AuditDetail, HandOver } from '@agent-panel/validation/firms';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import type { Condition } from '../../platform/search/filter-to-sql';
import { audit, nameOf, requireActiveMember, type Parties } from '../firms';
import { dealsGoingWith, moveDeals } from '../deals';
import { moveDrafts } from '../drafts';
import {
  describeMoves,
  lostLeads,
  moveLeads,
  shareOutQueue,
  tellLosers,
  watchForAnswer,
  type Loss,
} from '../leads';
import { assignListings } from '../listings';
import { notify } from '../notifications';
import { endReportLinks } from '../owners';
import { followAssignment, handOverPeople, ownersOf } from '../people';
import { handOverTasks, moveTasksWith } from '../tasks';

const MAX_RENAMES_IN_AUDIT = 200;

interface Move {
  listings: Condition;
  leads: Condition;
  deals: Condition;
  /** Set when all of someone's work goes, and so their drafts and clients too. */
  allOf?: number;
  /** The agency's own id for the queue. */
  to: Parties;
  actorId: number;
}

export const allWorkOf = (agentId: number): Omit<Move, 'to' | 'actorId'> => {
  const held: Condition = sql`"agentId" = ${agentId}`;
  return { listings: held, leads: held, deals: held, allOf: agentId };
};

const among = (ids: number[]): Condition =>
  ids.length > 0 ? sql`id in (${sql.join(ids)})` : sql`1 = 0`;

function titleFor({ listings, leads }: HandOver): string {
  if (listings === 0) return '{{name}} assigned leads to you';
  return leads === 0
    ? '{{name}} assigned listings to you'
    : '{{name}} assigned listings and leads to you';
}

type Moved = HandOver & { losses: Loss[] };

function listingsLeaving(
  trx: Db,
  listings: Condition,
  { agencyId, agentId }: Parties,
): Promise<Loss[]> {
  return trx
    .selectFrom('listings')
    .select([
      sql<'listing'>`'listing'`.as('kind'),
      'reference as name',
      'name as about',
      'agentId as fromId',
    ])
    .where(listings)
    .where('firmId', '=', agencyId)
    .where('agentId', '!=', agentId)
    .orderBy('id')
    .execute();
}

/** Whoever gets them, and whoever loses them, hears of it once, however many they are. */
export async function move(
  trx: Db,
  { listings, leads, deals, allOf, to, actorId }: Move,
): Promise<Moved> {
  await moveTasksWith(trx, 'deals', sql`(${deals}) and "closedAt" is null`, to);
  await moveTasksWith(trx, 'listings', listings, to);
  // While each listing is still with the agent whose deal goes with it.
  await moveDeals(trx, deals, to);
  // The last agent has a copy of each owner's link.
  await endReportLinks(
    trx,
    sql<boolean>`${listings} and "firmId" = ${to.agencyId} and "agentId" not in (${to.agencyId}, ${to.agentId})`,
  );
  const owners = await ownersOf(trx, listings);
  const leaving = await listingsLeaving(trx, listings, to);
  const assigned = await assignListings(trx, listings, to, actorId);
  const moved = await moveLeads(trx, leads, to, actorId);
  await followAssignment(trx, owners, to);
  if (allOf)
    for (const handOver of [moveDrafts, handOverPeople, handOverTasks])
      await handOver(trx, allOf, to);
  const result = { ...assigned, leads: moved.length, losses: [...leaving, ...lostLeads(moved)] };
  // A leaver is told that they have left.
  if (!allOf) await tellLosers(trx, result.losses, to, actorId);
  else if (to.agentId === to.agencyId) await shareOutQueue(trx, to);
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

export async function forAudit(
  trx: Db,
  { agencyId, agentId }: Parties,
  { renamed, losses, ...counts }: Moved,
): Promise<AuditDetail> {
  return {
    ...counts,
    moved: await describeMoves(trx, losses, { agencyId, agentId }),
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
  await requireActiveMember(trx, to, 'agentId');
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
  await requireActiveMember(trx, to, 'agentId');
  return moveAndRecord(trx, { ...allWorkOf(to.agencyId), to, actorId });
}
