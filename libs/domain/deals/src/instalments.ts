import { apportionByPercent, percentOf } from './commission';
import { dayAfter } from './days';

export const MONEY_LIMITS = {
  instalments: 24,
  /** Of a buyer's payment plan. */
  planSteps: 120,
  planMonths: 240,
  shares: 10,
  cheques: 24,
  /** Of one deal's receipts, and of its invoices and credit notes. */
  entries: 200,
  label: 120,
  address: 500,
};

export const PAYERS = ['client', 'owner', 'developer', 'co-broker'] as const;

export type Payer = (typeof PAYERS)[number];

export const PAYMENT_METHODS = ['transfer', 'cheque', 'cash', 'card'] as const;

export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

/** By the days since it fell due. The last is what we hold and owe back. */
export const DEBT_AGES = ['not-due', '1-30', '31-60', '61-90', 'over-90', 'to-refund'] as const;

export type DebtAge = (typeof DEBT_AGES)[number];

/** A step of a buyer's payment plan, or of a developer's commission. */
export interface PlanStep {
  name: string;
  percent: number;
  /** After the booking. */
  months: number | null;
  /** In place of `months`. A step with neither has no date yet, as a handover may not. */
  dueOn: string | null;
}

/** Each step with its amount and day. A day that passed before the booking becomes the booking's. */
export function schedule(
  steps: PlanStep[],
  fils: number,
  bookedOn: string | null,
): (PlanStep & { fils: number })[] {
  const amounts = apportionByPercent(
    fils,
    steps.map(({ percent }) => percent),
  );
  function dayOf({ months, dueOn }: PlanStep): string | null {
    if (bookedOn === null) return null;
    if (dueOn !== null) return dueOn < bookedOn ? bookedOn : dueOn;
    return months === null ? null : dayAfter(bookedOn, months, 'month');
  }
  return steps.map((step, index) => ({ ...step, dueOn: dayOf(step), fils: amounts[index] ?? 0 }));
}

interface Collectable {
  netFils: number;
  vatFils: number;
  receivedFils: number;
}

/** What has come in, without its VAT and without any surplus. Rounded down, so that nobody is paid early. */
export function collectedOf({ netFils, vatFils, receivedFils }: Collectable): number {
  const gross = netFils + vatFils;
  if (receivedFils >= gross) return netFils;
  return Number((BigInt(receivedFils) * BigInt(netFils)) / BigInt(gross));
}

/** The largest fee that what has come in pays for, with its VAT. */
export function feePaidFor(instalment: Collectable, vatPercent: number): number {
  const next = collectedOf(instalment) + 1;
  const fits = next + percentOf(next, vatPercent) <= instalment.receivedFils;
  return fits && next <= instalment.netFils ? next : next - 1;
}
