import { toFils } from '@agent-panel/domain/deals';
import { PORTALS } from '@agent-panel/domain/leads';
import type { SpendInput, TargetInput } from '@agent-panel/validation/firms';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { membersOf } from '../firms';
import { sourceNamed } from '../leads';

// The figures that a manager types, by month as 2027-06.

interface Monthly {
  firmId: number;
  month: string;
  fils: number;
}

export interface Spend extends Monthly {
  source: string;
  campaign: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    advertSpend: Spend;
    monthlyTargets: Monthly & { memberId: number };
  }
}

export async function setSpend(trx: Db, firmId: number, input: SpendInput): Promise<void> {
  const { month, campaign, amount } = input;
  const source =
    PORTALS.find((portal) => portal === input.source) ??
    (await sourceNamed(trx, firmId, input.source));
  const [key, fils] = [{ firmId, month, source, campaign }, toFils(amount)];
  await (
    fils === 0
      ? trx.deleteFrom('advertSpend').where((eb) => eb.and(key))
      : trx
          .insertInto('advertSpend')
          .values({ ...key, fils })
          .onConflict((conflict) =>
            conflict.columns(['firmId', 'month', 'source', 'campaign']).doUpdateSet({ fils }),
          )
  ).execute();
}

export async function setTarget(
  trx: Db,
  firmId: number,
  { month, memberId, amount }: TargetInput,
): Promise<void> {
  if (!(await membersOf(trx, firmId)).some(({ id }) => id === memberId)) throw notFound('Member');
  const fils = toFils(amount);
  await trx
    .insertInto('monthlyTargets')
    .values({ firmId, memberId, month, fils })
    .onConflict((conflict) =>
      conflict.columns(['firmId', 'memberId', 'month']).doUpdateSet({ fils }),
    )
    .execute();
}

const allSpend = (db: Db, firmId: number) =>
  db.selectFrom('advertSpend').selectAll().where('firmId', '=', firmId).orderBy('month');
const allTargets = (db: Db, firmId: number) =>
  db.selectFrom('monthlyTargets').selectAll().where('firmId', '=', firmId).orderBy('month');

export const spendIn = (db: Db, firmId: number, month: string): Promise<Spend[]> =>
  allSpend(db, firmId).where('month', '=', month).execute();

/** In fils by member: the last that was set by that month. */
export async function targetsIn(
  db: Db,
  firmId: number,
  month: string,
): Promise<Map<number, number>> {
  const rows = await allTargets(db, firmId).where('month', '<=', month).execute();
  return new Map(rows.map(({ memberId, fils }) => [memberId, fils]));
}

export async function plansOfFirm(db: Db, firmId: number): Promise<object> {
  return {
    spend: await allSpend(db, firmId).execute(),
    targets: await allTargets(db, firmId).execute(),
  };
}
