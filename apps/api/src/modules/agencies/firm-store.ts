import { firmWhere, type Affiliated } from '@agent-panel/domain/core';
import type { Firm } from '@agent-panel/validation/firms';
import { flag, type Db, type Flag } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';

/** An agency with no row here has `NEW_FIRM`'s settings. */
export interface FirmsTable {
  agencyId: number;
  approvesOwn: Flag;
  answerMinutes: number | null;
  onUnanswered: Firm['onUnanswered'];
  requiresSecondFactor: Flag;
}

declare module '../../platform/database/tables' {
  interface Tables {
    firms: FirmsTable;
  }
}

export type FirmSettings = Pick<Firm, Exclude<keyof FirmsTable, 'agencyId'>>;

const NEW_FIRM = {
  approvesOwn: 0,
  requiresSecondFactor: 0,
  answerMinutes: null,
  onUnanswered: 'alert',
} as const;

export async function readSettingsOf(db: Db, agencyId: number): Promise<FirmSettings> {
  const stored = db.selectFrom('firms').selectAll().where('agencyId', '=', agencyId);
  const firm = (await stored.executeTakeFirst()) ?? NEW_FIRM;
  return {
    approvesOwn: firm.approvesOwn === 1,
    requiresSecondFactor: firm.requiresSecondFactor === 1,
    answerMinutes: firm.answerMinutes,
    onUnanswered: firm.onUnanswered,
  };
}

export async function changeSettingsOf(
  trx: Db,
  agencyId: number,
  changes: Partial<FirmSettings>,
): Promise<void> {
  const values = Object.entries(changes).map(([name, value]) => [
    name,
    typeof value === 'boolean' ? flag(value) : value,
  ]);
  const columns = { ...Object.fromEntries(values), agencyId };
  await trx
    .insertInto('firms')
    .values({ ...NEW_FIRM, ...columns })
    .onConflict((conflict) => conflict.column('agencyId').doUpdateSet(columns))
    .execute();
}

/** The id of the caller's firm, if their place in it allows this. */
export function requireFirm(caller: Affiliated, grant: Parameters<typeof firmWhere>[1]): number {
  const firmId = firmWhere(caller, grant);
  if (firmId === null) throw new HttpError(403, 'Your place in the firm does not allow this.');
  return firmId;
}

/** The id of the firm whose listings the caller may approve, or null. */
export async function firmApprovedBy(db: Db, caller: Affiliated): Promise<number | null> {
  const firmId = firmWhere(caller, 'manage-firm');
  return firmId !== null && (await readSettingsOf(db, firmId)).approvesOwn ? firmId : null;
}
