import { can, firmOf, ROLE, type FirmRole } from '@agent-panel/domain/core';
import type { Member } from '@agent-panel/validation/firms';
import { sql, type Expression, type RawBuilder } from 'kysely';
import { isPostgres } from '../../platform/database/dialect';
import type { Db, Flag } from '../../platform/database/tables';
import { badField } from '../../platform/http/http-error';
import { accountsWithPlace } from '../accounts';
import { notify, type Notice } from '../notifications';

/** The one place that says who is in a firm, as what and since when. */
export interface MembershipsTable {
  /** An agent, or an admin who manages the firm and is given no work. */
  accountId: number;
  firmId: number;
  role: FirmRole;
  joinedAt: string | null;
  isOnDuty: Flag;
  /** Whoever has the lowest gets the next lead. */
  lastTurn: number;
}

declare module '../../platform/database/tables' {
  interface Tables {
    memberships: MembershipsTable;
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

/** The ids of a firm's members and of its own account. Given an agent in no firm, only theirs. */
export const everyoneIn = (firmId: number | Expression<unknown>): RawBuilder<number> =>
  sql`(select "accountId" from memberships where memberships."firmId" = ${firmId} union all select cast(${firmId} as integer))`;

/**
 * The owners of what this account makes or is given now. Until the transaction ends they cannot
 * leave, so nothing of a firm's stays behind with a leaver. SQLite has one writer anyway.
 */
export async function holdOwners(
  trx: Db,
  accountId: number,
): Promise<Owners & { isActive: boolean }> {
  if (isPostgres(trx))
    await trx
      .selectFrom('memberships')
      .select('accountId')
      .where('accountId', '=', accountId)
      .forKeyShare()
      .execute();
  const account = await accountsWithPlace(trx)
    .select('isActive')
    .where('accounts.id', '=', accountId)
    .executeTakeFirstOrThrow();
  const firmId = firmOf(account);
  // What is made by or for someone who does not sell goes to the queue.
  const agentId = can(account, 'sell') ? accountId : (firmId ?? accountId);
  return { agentId, agencyId: firmId, firmId, isActive: account.isActive === 1 };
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
  if (receiver?.firmId !== agencyId || receiver.agentId !== agentId || !receiver.isActive)
    throw badField(field, 'Choose an active member of your firm.');
}

/** Waits for whatever `holdOwners` has let begin, and makes the next wait for this transaction. */
export async function holdMember(trx: Db, accountId: number): Promise<void> {
  if (isPostgres(trx))
    await trx
      .selectFrom('memberships')
      .select('accountId')
      .where('accountId', '=', accountId)
      .forUpdate()
      .execute();
}

const members = (db: Db, firmId: number) =>
  db
    .selectFrom('memberships')
    .innerJoin('accounts', 'accounts.id', 'accountId')
    .where('firmId', '=', firmId);

/**
 * The member on duty who has waited longest for a lead, apart from `passedOver`. It uses up their turn.
 * Each of `preferred` narrows the choice to its members, unless that would leave nobody.
 */
export async function takeNextOnDuty(
  trx: Db,
  firmId: number,
  passedOver = 0,
  preferred: number[][] = [],
): Promise<number | null> {
  // The firm's own row makes two leads that arrive together take turns.
  if (isPostgres(trx))
    await trx
      .selectFrom('accounts')
      .select('id')
      .where('id', '=', firmId)
      .forNoKeyUpdate()
      .execute();
  const onDuty = await members(trx, firmId)
    .select(['id', 'lastTurn'])
    .where((eb) => eb.and({ isOnDuty: 1, isActive: 1, roleId: ROLE.agent }))
    .where('role', '!=', 'accountant')
    .orderBy('lastTurn')
    .orderBy('id')
    .execute();
  let candidates = onDuty.filter(({ id }) => id !== passedOver);
  for (const ids of preferred)
    if (candidates.some(({ id }) => ids.includes(id)))
      candidates = candidates.filter(({ id }) => ids.includes(id));
  const [next] = candidates;
  if (!next) return null;
  const lastTurn = (onDuty.at(-1)?.lastTurn ?? 0) + 1;
  await trx.updateTable('memberships').set({ lastTurn }).where('accountId', '=', next.id).execute();
  return next.id;
}

export async function notifyManagers(
  trx: Db,
  firmId: number,
  notice: Notice,
  { at = new Date(), except = 0 } = {},
): Promise<void> {
  const others = await members(trx, firmId)
    .select('id')
    .where((eb) => eb.and({ role: 'manager', isActive: 1 }))
    .execute();
  for (const id of [firmId, ...others.map((manager) => manager.id)])
    if (id !== except) await notify(trx, id, notice, at);
}

export async function nameOf(db: Db, id: number): Promise<string> {
  const account = db.selectFrom('accounts').select('name').where('id', '=', id);
  return (await account.executeTakeFirstOrThrow()).name;
}

/** Those who can be given work. */
export async function membersOf(db: Db, firmId: number): Promise<Omit<Member, 'holds'>[]> {
  const rows = await members(db, firmId)
    .select(['id', 'name', 'email', 'profilePicture', 'isActive', 'role', 'isOnDuty'])
    .where('roleId', '=', ROLE.agent)
    .orderBy('name')
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row,
    isActive: row.isActive === 1,
    isOnDuty: row.isOnDuty === 1,
  }));
}
