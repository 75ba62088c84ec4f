import { firmWhere, type Affiliated, type Permission } from '@agent-panel/domain/core';
import { USUAL_RETRY_DAYS } from '@agent-panel/domain/leads';
import type { Firm } from '@agent-panel/validation/firms';
import { flag, type Db, type Flag } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';

/** A firm with no row here has `NEW_FIRM`'s settings. */
export interface FirmsTable {
  /** That of its own account. */
  id: number;
  approvesOwn: Flag;
  answerMinutes: number | null;
  onUnanswered: Firm['onUnanswered'];
  keepsExports: Flag;
  requiresPermit: Flag;
  requiresSecondFactor: Flag;
  keepsRepeats: Flag;
  /** JSON, as are the next two. Null until the firm sets it. */
  workingHours: string | null;
  retryDays: string | null;
  reservedLeads: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    firms: FirmsTable;
  }
}

export type FirmSettings = Pick<Firm, Exclude<keyof FirmsTable, 'id'>>;

const NEW_FIRM = {
  approvesOwn: 0,
  keepsExports: 0,
  requiresPermit: 1,
  requiresSecondFactor: 0,
  keepsRepeats: 0,
  workingHours: null,
  retryDays: null,
  reservedLeads: null,
  answerMinutes: null,
  onUnanswered: 'alert',
} as const;

export async function readSettingsOf(db: Db, firmId: number): Promise<FirmSettings> {
  const stored = db.selectFrom('firms').selectAll().where('id', '=', firmId);
  const firm = (await stored.executeTakeFirst()) ?? NEW_FIRM;
  return {
    approvesOwn: firm.approvesOwn === 1,
    keepsExports: firm.keepsExports === 1,
    requiresPermit: firm.requiresPermit === 1,
    requiresSecondFactor: firm.requiresSecondFactor === 1,
    answerMinutes: firm.answerMinutes,
    onUnanswered: firm.onUnanswered,
    keepsRepeats: firm.keepsRepeats === 1,
    workingHours: JSON.parse(firm.workingHours ?? 'null'),
    retryDays: firm.retryDays ? JSON.parse(firm.retryDays) : USUAL_RETRY_DAYS,
    reservedLeads: JSON.parse(firm.reservedLeads ?? '[]'),
  };
}

function asColumn(value: unknown): unknown {
  if (typeof value === 'boolean') return flag(value);
  return value && typeof value === 'object' ? JSON.stringify(value) : value;
}

export async function changeSettingsOf(
  trx: Db,
  firmId: number,
  changes: Partial<FirmSettings>,
): Promise<void> {
  const values = Object.entries(changes).map(([name, value]) => [name, asColumn(value)]);
  const columns = { ...Object.fromEntries(values), id: firmId };
  await trx
    .insertInto('firms')
    .values({ ...NEW_FIRM, ...columns })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
    .execute();
}

/** The id of the caller's firm, if their place in it allows this. */
export function requireFirm(caller: Affiliated, permission: Permission): number {
  const firmId = firmWhere(caller, permission);
  if (firmId === null) throw new HttpError(403, 'Your place in the firm does not allow this.');
  return firmId;
}
