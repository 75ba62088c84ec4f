import { can, firmWhere } from '@agent-panel/domain/core';
import { sql } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import { membersOf } from '../firms';
import { changeableBy, assignedTo } from '../listings';

export interface Team {
  firmId: number;
  idByEmail: Map<string, number>;
}

/** The listings that a row without a reference is compared with and, if it is a firm's, to whom its rows can go. */
export interface ImportScope {
  importer: Caller;
  listings: Condition;
  team: Team | null;
}

/** A portal knows an agent by this email. One that several members give is the office's, and names none. */
async function businessEmailsOf(db: Db, firmId: number): Promise<[string, number][]> {
  const email = sql<string>`lower("businessEmail")`;
  const rows = await db
    .selectFrom('accounts')
    .innerJoin('profiles', 'profiles.accountId', 'accounts.id')
    .select(({ fn }) => [email.as('email'), fn.min('accounts.id').as('id')])
    .innerJoin('memberships', 'memberships.accountId', 'accounts.id')
    .where('firmId', '=', firmId)
    .where('accounts.isActive', '=', 1)
    .where('businessEmail', '<>', '')
    .groupBy(email)
    .having(({ fn }) => fn.countAll(), '=', 1)
    .execute();
  return rows.map((row) => [row.email, row.id]);
}

/** Null unless the caller may change a firm's stock. */
export async function teamOf(db: Db, caller: Caller): Promise<Team | null> {
  const firmId = firmWhere(caller, 'edit-firm-stock');
  if (firmId === null) return null;
  const members = (await membersOf(db, firmId)).filter(
    ({ isActive, role }) => isActive && role !== 'accountant',
  );
  const signIns = members.map(({ email, id }) => [email, id] as const);
  return { firmId, idByEmail: new Map([...(await businessEmailsOf(db, firmId)), ...signIns]) };
}

/** A manager who is no agent has no listings but the firm's. */
export async function scopeOf(db: Db, caller: Caller, isForFirm: boolean): Promise<ImportScope> {
  const team = isForFirm || !can(caller, 'sell') ? await teamOf(db, caller) : null;
  return {
    importer: caller,
    listings: team ? changeableBy(caller) : assignedTo(caller.id),
    team,
  };
}
