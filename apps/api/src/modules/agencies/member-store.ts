import { ROLE, type FirmRole } from '@agent-panel/domain/core';
import type { Member } from '@agent-panel/validation/firms';
import { isPostgres } from '../../platform/database/dialect';
import type { Db, Flag } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import { notify, type Notice } from '../notifications';

/** An agent's place in the agency that `accounts.agencyId` names. */
export interface MembersTable {
  agentId: number;
  role: FirmRole;
  isOnDuty: Flag;
  /** Whoever has the lowest gets the next lead. */
  lastTurn: number;
}

declare module '../../platform/database/tables' {
  interface Tables {
    members: MembersTable;
  }
}

/** Whose a new listing or lead is. */
export interface Owners {
  agentId: number;
  /** The agency under whose name it is. */
  agencyId: number | null;
  /** The same, if that agency owns it. */
  firmId: number | null;
}

/**
 * The owners of what this account makes or is given now. Until the transaction ends they cannot
 * leave, so nothing of a firm's stays behind with a leaver. SQLite has one writer anyway.
 */
export async function holdOwners(
  trx: Db,
  agentId: number,
): Promise<Owners & { isActive: boolean }> {
  if (isPostgres(trx))
    await trx
      .selectFrom('members')
      .select('agentId')
      .where('agentId', '=', agentId)
      .forKeyShare()
      .execute();
  const account = await trx
    .selectFrom('accounts')
    .select(['roleId', 'agencyId', 'isActive'])
    .where('id', '=', agentId)
    .executeTakeFirstOrThrow();
  const agencyId = account.roleId === ROLE.agency ? agentId : account.agencyId;
  return {
    agentId,
    agencyId,
    firmId: agencyId,
    isActive: account.isActive === 1,
  };
}

/** Or the firm's own id, for its queue. */
export async function requireActiveMember(
  trx: Db,
  { agencyId, agentId }: { agencyId: number; agentId: number },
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

/** Waits for whatever `holdOwners` has let begin, and makes the next wait for this transaction. */
export async function holdMembers(trx: Db, agentIds: number[]): Promise<void> {
  if (!isPostgres(trx) || agentIds.length === 0) return;
  await trx
    .selectFrom('members')
    .select('agentId')
    .where('agentId', 'in', agentIds)
    .orderBy('agentId')
    .forUpdate()
    .execute();
}

const activeMembers = (db: Db, agencyId: number) =>
  db
    .selectFrom('members')
    .innerJoin('accounts', 'accounts.id', 'members.agentId')
    .select(['agentId', 'lastTurn'])
    .where('accounts.agencyId', '=', agencyId)
    .where('accounts.isActive', '=', 1);

/** The member on duty who has waited longest for a lead, apart from `passedOver`. It uses up their turn. */
export async function takeNextOnDuty(
  trx: Db,
  agencyId: number,
  passedOver = 0,
): Promise<number | null> {
  // The firm's own row makes two leads that arrive together take turns.
  if (isPostgres(trx))
    await trx
      .selectFrom('accounts')
      .select('id')
      .where('id', '=', agencyId)
      .forNoKeyUpdate()
      .execute();
  const onDuty = await activeMembers(trx, agencyId)
    .where('isOnDuty', '=', 1)
    .orderBy('lastTurn')
    .orderBy('agentId')
    .execute();
  const next = onDuty.find(({ agentId }) => agentId !== passedOver);
  if (!next) return null;
  const lastTurn = (onDuty.at(-1)?.lastTurn ?? 0) + 1;
  await trx.updateTable('members').set({ lastTurn }).where('agentId', '=', next.agentId).execute();
  return next.agentId;
}

export async function notifyManagers(
  trx: Db,
  agencyId: number,
  notice: Notice,
  { at = new Date(), except = 0 } = {},
): Promise<void> {
  const others = await activeMembers(trx, agencyId).where('role', '=', 'manager').execute();
  for (const id of [agencyId, ...others.map(({ agentId }) => agentId)])
    if (id !== except) await notify(trx, id, notice, at);
}

export async function nameOf(db: Db, id: number): Promise<string> {
  const account = db.selectFrom('accounts').select('name').where('id', '=', id);
  return (await account.executeTakeFirstOrThrow()).name;
}

export async function membersOf(db: Db, agencyId: number): Promise<Omit<Member, 'holds'>[]> {
  const rows = await db
    .selectFrom('accounts')
    .innerJoin('members', 'members.agentId', 'accounts.id')
    .select(['id', 'name', 'email', 'profilePicture', 'isActive', 'role', 'isOnDuty'])
    .where('agencyId', '=', agencyId)
    .orderBy('name')
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row,
    isActive: row.isActive === 1,
    isOnDuty: row.isOnDuty === 1,
  }));
}
