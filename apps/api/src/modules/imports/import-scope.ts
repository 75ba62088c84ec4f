import { firmWhere, ROLE } from '@agent-panel/domain/core';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import type { Condition } from '../../platform/search/filter-to-sql';
import { membersOf, readSettingsOf } from '../agencies';
import { changeableBy, ownedBy } from '../listings';

export interface Team {
  firmId: number;
  idByEmail: Map<string, number>;
}

/** The listings that a file is compared with and, if it is a firm's, to whom its rows can go. */
export interface ImportScope {
  importerId: number;
  listings: Condition;
  team: Team | null;
}

/** Null unless the caller may change the stock of a firm that owns what is listed in it. */
export async function teamOf(db: Db, caller: Caller): Promise<Team | null> {
  const firmId = firmWhere(caller, 'edit-firm-stock');
  if (firmId === null || !(await readSettingsOf(db, firmId)).ownsStock) return null;
  const members = (await membersOf(db, firmId)).filter(({ isActive }) => isActive);
  return { firmId, idByEmail: new Map(members.map(({ email, id }) => [email, id])) };
}

/** An agency's own account has no listings but the firm's. */
export async function scopeOf(db: Db, caller: Caller, isForFirm: boolean): Promise<ImportScope> {
  const isAgency = caller.roleId === ROLE.agency;
  const team = isForFirm || isAgency ? await teamOf(db, caller) : null;
  if (isAgency && !team)
    throw new HttpError(
      409,
      "A firm can import only what it will own. Choose that in the firm's settings first.",
    );
  return {
    importerId: caller.id,
    listings: team ? changeableBy(caller) : ownedBy(caller.id),
    team,
  };
}
