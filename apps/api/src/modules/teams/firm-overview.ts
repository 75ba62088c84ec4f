import { isDeepStrictEqual } from 'node:util';
import type { Firm, FirmSettingsInput, Holdings } from '@agent-panel/validation/firms';
import type { Db } from '../../platform/database/tables';
import { audit, changeSettingsOf, membersOf, nameOf, readSettingsOf } from '../firms';
import { countQueuedDrafts } from '../drafts';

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
  const holdingsOf = (agentId: number): Holdings => ({
    listings: listings.get(agentId) ?? 0,
    leads: leads.get(agentId) ?? 0,
  });
  return {
    id,
    name: await nameOf(db, id),
    ...(await readSettingsOf(db, id)),
    ownsStock: true,
    unassigned: holdingsOf(id),
    unassignedDrafts: await countQueuedDrafts(db, id),
    members: (await membersOf(db, id)).map((member) => ({
      ...member,
      holds: holdingsOf(member.id),
    })),
  };
}

export async function changeFirm(
  trx: Db,
  agencyId: number,
  asked: FirmSettingsInput & { approvesOwn?: boolean },
  actorId: number,
): Promise<void> {
  const changes = { ...asked };
  delete changes.ownsStock;
  const memberIds = (await membersOf(trx, agencyId)).map(({ id }) => id);
  // Someone who has left drops out of a rule, and a rule with nobody left ends.
  changes.reservedLeads &&= changes.reservedLeads
    .map((rule) => ({ ...rule, memberIds: rule.memberIds.filter((id) => memberIds.includes(id)) }))
    .filter((rule) => rule.memberIds.length > 0);
  const before = await readSettingsOf(trx, agencyId);
  await changeSettingsOf(trx, agencyId, changes);
  for (const [what, value] of Object.entries(changes)) {
    if (isDeepStrictEqual(value, before[what as keyof typeof before])) continue;
    await audit(trx, agencyId, { kind: 'settings-changed', actorId, what });
  }
}
