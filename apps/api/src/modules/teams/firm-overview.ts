import { ROLE } from '@agent-panel/domain/core';
import type { AgencyRow, Firm, FirmSettingsInput, Holdings } from '@agent-panel/validation/firms';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import {
  audit,
  changeSettingsOf,
  holdMembers,
  membersOf,
  nameOf,
  readSettingsOf,
} from '../agencies';
import { refileClaimed } from '../contacts';
import { claimDeals } from '../deals';
import { countQueuedDrafts } from '../drafts';
import { claimLeads } from '../leads';
import { claimListings } from '../listings';
import { notify } from '../notifications';
import { queueFromInactive } from './leavers';

async function countByAgent(
  db: Db,
  table: 'listings' | 'inquiries',
  firmId: number,
): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom(table)
    .select((eb) => ['agentId', eb.fn.countAll<number>().as('total')])
    .where((eb) => eb.and({ firmId, agencyId: firmId }))
    .groupBy('agentId')
    .execute();
  return new Map(rows.map(({ agentId, total }) => [agentId, total]));
}

export async function readFirm(db: Db, id: number): Promise<Firm> {
  const [listings, leads] = [
    await countByAgent(db, 'listings', id),
    await countByAgent(db, 'inquiries', id),
  ];
  const heldBy = (agentId: number): Holdings => ({
    listings: listings.get(agentId) ?? 0,
    leads: leads.get(agentId) ?? 0,
  });
  return {
    id,
    name: await nameOf(db, id),
    ...(await readSettingsOf(db, id)),
    unassigned: heldBy(id),
    unassignedDrafts: await countQueuedDrafts(db, id),
    members: (await membersOf(db, id)).map((member) => ({ ...member, holds: heldBy(member.id) })),
  };
}

/** What its members have made since they joined becomes the firm's, and each of them is told. */
async function takeOwnership(trx: Db, agencyId: number, actorId: number): Promise<Holdings> {
  const stays = await trx
    .selectFrom('invitations')
    .innerJoin('accounts', 'accounts.id', 'invitations.agentId')
    .select((eb) => ['agentId', eb.fn.max('joinDate').as('since')])
    .where('accounts.agencyId', '=', agencyId)
    .where('invitations.agencyId', '=', agencyId)
    .groupBy('agentId')
    .execute();
  await holdMembers(
    trx,
    stays.map(({ agentId }) => agentId),
  );

  let listings = 0;
  for (const { agentId, since } of stays) {
    if (since) listings += await claimListings(trx, { agencyId, agentId }, since, actorId);
    await notify(trx, agentId, {
      kind: 'firm-rule',
      title: 'What you make in {{name}} now stays with the firm',
      link: '?section=agency',
      subjectId: agencyId,
      subjectName: await nameOf(trx, agencyId),
      detail: null,
    });
  }
  const leads = await claimLeads(trx, agencyId);
  await claimDeals(trx, agencyId);
  await refileClaimed(trx, agencyId);
  await queueFromInactive(trx, agencyId, actorId);
  return { listings, leads };
}

export async function changeFirm(
  trx: Db,
  agencyId: number,
  changes: FirmSettingsInput & { approvesOwn?: boolean },
  actorId: number,
): Promise<void> {
  const before = await readSettingsOf(trx, agencyId);
  await changeSettingsOf(trx, agencyId, changes);
  for (const [what, value] of Object.entries(changes)) {
    if (value === before[what as keyof typeof before]) continue;
    const taken = what === 'ownsStock' && (await takeOwnership(trx, agencyId, actorId));
    await audit(trx, agencyId, { kind: 'settings-changed', actorId, what, ...taken });
  }
}

export async function listAgencies(db: Db): Promise<AgencyRow[]> {
  const rows = await db
    .selectFrom('accounts')
    .leftJoin('firms', 'firms.agencyId', 'accounts.id')
    .select(['id', 'name', 'approvesOwn', 'ownsStock'])
    .where('roleId', '=', ROLE.agency)
    .orderBy('name')
    .execute();
  return rows.map((row) => ({
    ...row,
    approvesOwn: row.approvesOwn === 1,
    ownsStock: row.ownsStock !== 0,
  }));
}

export async function requireAgency(db: Db, id: number): Promise<number> {
  const agency = db
    .selectFrom('accounts')
    .select('id')
    .where((eb) => eb.and({ id, roleId: ROLE.agency }));
  return (await agency.executeTakeFirstOrThrow(() => notFound('Agency'))).id;
}
