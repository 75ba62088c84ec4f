import {
  apportion,
  feeBySide,
  holdsListing,
  schedule,
  total,
  type Payer,
  type PlanStep,
} from '@agent-panel/domain/deals';
import type { Db } from '../../../platform/database/tables';
import { HttpError } from '../../../platform/http/http-error';
import type { StoredDeal } from '../deals-table';
import { instalmentsOf, isFixed, writeInstalment } from './instalment-store';
import type { StoredInstalment } from './money-tables';

type Planned = Pick<StoredInstalment, 'payer' | 'label' | 'amountFils' | 'dueOn'>;

const mainPayer = ({ kind }: StoredDeal): Payer => (kind === 'off-plan' ? 'developer' : 'client');

const wonDay = ({ stage, wonOn }: StoredDeal): string | null => (stage === 'won' ? wonOn : null);

/** A project's steps run from the booking. Whatever has no day of its own is due when the deal is won. */
function usualPlan(deal: StoredDeal): Planned[] {
  const { client, owner } = feeBySide(deal);
  const steps: PlanStep[] = JSON.parse(deal.feeSteps ?? '[]');
  const atOnce = { label: null, dueOn: wonDay(deal) };
  const main = schedule(steps, client, holdsListing(deal.stage) ? deal.bookedOn : null).map(
    ({ name, fils, dueOn }) => ({
      label: name,
      amountFils: fils,
      dueOn: dueOn ?? atOnce.dueOn,
    }),
  );
  return [
    ...(main.length > 0 ? main : [{ ...atOnce, amountFils: client }]).map((each) => ({
      ...each,
      payer: mainPayer(deal),
    })),
    ...(owner > 0 ? [{ ...atOnce, payer: 'owner', amountFils: owner } as const] : []),
  ];
}

/** In place, so that an instalment which someone has open keeps its id. */
async function replacePlan(trx: Db, deal: StoredDeal): Promise<void> {
  const [stored, plan] = [await instalmentsOf(trx, deal.id), usualPlan(deal)];
  for (const [index, planned] of plan.entries()) {
    const kept = stored[index];
    if (kept) await writeInstalment(trx, kept.id, planned);
    else
      await trx
        .insertInto('instalments')
        .values({ ...planned, dealId: deal.id })
        .execute();
  }
  for (const { id } of stored.slice(plan.length))
    await trx.deleteFrom('instalments').where('id', '=', id).execute();
}

/** A change in one side's fee goes to its instalments that are not invoiced, or else to any such. */
async function absorb(trx: Db, deal: StoredDeal, payer: Payer, fils: number): Promise<void> {
  if (fils === 0) return;
  const free = (await instalmentsOf(trx, deal.id)).filter((each) => !isFixed(each));
  const amountsOf = (some: StoredInstalment[]): number[] =>
    some.map(({ amountFils }) => amountFils);
  const theirs = free.filter((each) => each.payer === payer);
  if (theirs.length === 0 && fils > 0)
    return void (await trx
      .insertInto('instalments')
      .values({ dealId: deal.id, payer, amountFils: fils })
      .execute());
  const takers = [theirs, free].find((some) => total(amountsOf(some)) + fils >= 0);
  if (!takers)
    throw new HttpError(
      409,
      'More than this fee has been invoiced. Issue a credit note first.',
    ).withCode('wrong-state');
  const amounts = apportion(total(amountsOf(takers)) + fils, amountsOf(takers));
  for (const [index, { id }] of takers.entries())
    await writeInstalment(trx, id, { amountFils: amounts[index] });
}

/** Keeps a deal's instalments adding up to its fee. */
export async function planFee(trx: Db, before: StoredDeal, deal: StoredDeal): Promise<void> {
  // An imported deal that was settled before it came has none, until it is marked as unpaid.
  if (deal.paidOn !== null && (await instalmentsOf(trx, deal.id)).length === 0) return;
  if (!deal.isPlanned && !deal.hasMoney) return replacePlan(trx, deal);
  const [was, is] = [feeBySide(before), feeBySide(deal)];
  await absorb(trx, deal, mainPayer(deal), is.client - was.client);
  await absorb(trx, deal, 'owner', is.owner - was.owner);
  const own = trx.updateTable('instalments').where('dealId', '=', deal.id);
  if (deal.stage === 'won')
    await own.set({ dueOn: deal.wonOn }).where('dueOn', 'is', null).execute();
  if (before.stage === 'lost' && deal.stage !== 'lost')
    await own.set({ cancelledFils: 0 }).execute();
}
