import { ROLE } from '@agent-panel/domain/core';
import type { Caller } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { firmApprovedBy } from '../agencies';

/** Admins and developers review by their role. For a manager who may, returns the firm that they are held to. */
export async function requireReviewer(db: Db, caller: Caller): Promise<number | null> {
  if (caller.roleId === ROLE.admin || caller.roleId === ROLE.developer) return null;
  const firmId = await firmApprovedBy(db, caller);
  if (firmId === null) throw new HttpError(403, 'Your role is not allowed to do this.');
  return firmId;
}
