import { ROLE, type FirmRole } from '@agent-panel/domain/core';
import type { MemberChange } from '@agent-panel/validation/firms';
import { flag, type Db } from '../../platform/database/tables';
import { HttpError, notFound } from '../../platform/http/http-error';
import { announcement } from '../../platform/modules/announcement';
import { lockAccount } from '../accounts';
import { forgetNotifications } from '../notifications';
import { audit } from './audit-trail';
import { holdMember } from './member-store';

export interface Parties {
  agencyId: number;
  agentId: number;
}

/** What only a manager is told. */
export const MANAGERS_NOTICES = {
  answer: 'invitation-answered',
  queue: 'firm-queue',
  lead: 'firm-lead',
} as const;

/** From here on, the agent's own listings show the agency that `agencyId` names. */
export const agentMoved = announcement<{ agentId: number; agencyId: number | null }>();
/** An agent leaves of their own accord, for another firm or for none. They are still a member. */
export const agentResigns = announcement<Parties>();
/** A member has come on duty. */
export const cameOnDuty = announcement<Parties>();
export const agentLeft = announcement<Parties>();

/** Their links go too, or one that they had sent to themselves would let them back in. */
export async function endManaging(trx: Db, accountId: number): Promise<void> {
  await forgetNotifications(trx, { accountId, kinds: Object.values(MANAGERS_NOTICES) });
  await trx.deleteFrom('invitationLinks').where('senderId', '=', accountId).execute();
}

/** Locks the account, so that two changes of one agent's firm take turns. Returns their agency. */
export async function lockAgencyOf(trx: Db, agentId: number): Promise<number | null> {
  await lockAccount(trx, agentId);
  await holdMember(trx, agentId);
  const membership = trx
    .selectFrom('memberships')
    .select('firmId')
    .where('accountId', '=', agentId);
  return (await membership.executeTakeFirst())?.firmId ?? null;
}

export async function lockMember(trx: Db, { agencyId, agentId }: Parties): Promise<void> {
  if ((await lockAgencyOf(trx, agentId)) !== agencyId) throw notFound('Member');
}

/** Call it once the firm's listings and leads have been handed over. */
export async function endMembership(trx: Db, parties: Parties): Promise<void> {
  const { agentId } = parties;
  await trx.deleteFrom('memberships').where('accountId', '=', agentId).execute();
  await trx
    .updateTable('invitations')
    .set({ leftDate: new Date().toISOString() })
    .where('agentId', '=', agentId)
    .where('joinDate', 'is not', null)
    .where('leftDate', 'is', null)
    .execute();
  await endManaging(trx, agentId);
  await agentLeft.announce(trx, parties);
  await agentMoved.announce(trx, { agentId, agencyId: null });
}

/** With no firm, nothing happens. */
export async function resign(trx: Db, agentId: number): Promise<void> {
  const agencyId = await lockAgencyOf(trx, agentId);
  if (agencyId === null) return;
  await agentResigns.announce(trx, { agencyId, agentId });
  await endMembership(trx, { agencyId, agentId });
}

/** An agent belongs to one agency at a time. */
export async function join(
  trx: Db,
  { agencyId, agentId }: Parties,
  role: FirmRole = 'agent',
): Promise<void> {
  if ((await lockAgencyOf(trx, agentId)) === agencyId) return;
  await resign(trx, agentId);
  await trx
    .insertInto('memberships')
    .values({
      accountId: agentId,
      firmId: agencyId,
      role,
      joinedAt: new Date().toISOString(),
      isOnDuty: flag(role === 'agent'),
      lastTurn: 0,
    })
    .execute();
  await agentMoved.announce(trx, { agentId, agencyId });
  if (role === 'agent') await cameOnDuty.announce(trx, { agencyId, agentId });
  await audit(trx, agencyId, { kind: 'joined', actorId: agentId, memberId: agentId });
}

/** An accountant sees no lead, so must be left with none, and with no listing that would bring one. */
async function requireNoWork(trx: Db, agentId: number): Promise<void> {
  for (const table of ['listings', 'inquiries'] as const) {
    const held = trx.selectFrom(table).select('id').where('agentId', '=', agentId);
    if (await held.limit(1).executeTakeFirst())
      throw new HttpError(
        409,
        "Assign this member's listings and leads to someone else first.",
      ).withCode('wrong-state');
  }
}

export async function changeMember(
  trx: Db,
  parties: Parties,
  { role, isOnDuty }: MemberChange,
  actorId: number,
): Promise<void> {
  const { agencyId, agentId } = parties;
  await lockMember(trx, parties);
  // An admin is in a firm only to manage it.
  await trx
    .selectFrom('accounts')
    .select('id')
    .where((eb) => eb.and({ id: agentId, roleId: ROLE.agent }))
    .executeTakeFirstOrThrow(() => notFound('Member'));
  if (role === 'accountant') await requireNoWork(trx, agentId);
  const own = trx.updateTable('memberships').where('accountId', '=', agentId);
  const changed = role
    ? await own.set({ role }).where('role', '!=', role).returning('role').execute()
    : [];
  // Only an agent takes turns without having said so.
  const duty = isOnDuty ?? (changed.length > 0 ? role === 'agent' : undefined);
  if (duty !== undefined) await own.set({ isOnDuty: flag(duty) }).execute();
  if (duty) await cameOnDuty.announce(trx, parties);
  if (changed.length === 0) return;
  if (role !== 'manager') await endManaging(trx, agentId);
  await audit(trx, agencyId, { kind: 'role-changed', actorId, memberId: agentId, role });
}
