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
  changes: FirmSettingsInput & { approvesOwn?: boolean },
  actorId: number,
): Promise<void> {
  const before = await readSettingsOf(trx, agencyId);
  await changeSettingsOf(trx, agencyId, changes);
  for (const [what, value] of Object.entries(changes)) {
    if (value === before[what as keyof typeof before]) continue;
    await audit(trx, agencyId, { kind: 'settings-changed', actorId, what });
  }
}
