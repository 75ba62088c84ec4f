import { firmWhere, type Affiliated, type Permission } from '@agent-panel/domain/core';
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
  requiresSecondFactor: Flag;
}

declare module '../../platform/database/tables' {
  interface Tables {
    firms: FirmsTable;
  }
}

export type FirmSettings = Pick<Firm, Exclude<keyof FirmsTable, 'id'>>;

const NEW_FIRM = {
  approvesOwn: 0,
  requiresSecondFactor: 0,
  answerMinutes: null,
  onUnanswered: 'alert',
} as const;

export async function readSettingsOf(db: Db, firmId: number): Promise<FirmSettings> {
  const stored = db.selectFrom('firms').selectAll().where('id', '=', firmId);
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
  firmId: number,
  changes: Partial<FirmSettings>,
): Promise<void> {
  const values = Object.entries(changes).map(([name, value]) => [
    name,
    typeof value === 'boolean' ? flag(value) : value,
  ]);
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
