import { ruleMessage } from '@agent-panel/domain/core';
import * as z from 'zod';
import { calendarDate, decimal, optional, text } from '@agent-panel/validation/core';

export const MAX_PAYMENT_PLANS = 10;
export const MAX_MILESTONES = 120;

/** Summed in hundredths, so that 33.33 + 33.33 + 33.34 is exactly 100. */
export function milestoneTotal(milestones: readonly { pct?: number | null }[]): number {
  return milestones.reduce((sum, { pct }) => sum + Math.round((pct ?? 0) * 100), 0) / 100;
}

const instalment = z.object({
  name: optional(text('Instalment name', 120)),
  description: optional(text('Instalment description', 500)),
  pct: optional(decimal('Instalment percentage', 0, 100)),
  dueDate: optional(calendarDate('Instalment date')),
});

const milestone = z.object({
  name: text('Milestone name', 120),
  pct: decimal('Milestone percentage', 0.01, 100),
  description: optional(text('Milestone description', 500)),
  paymentSchedule: z.array(instalment).max(MAX_MILESTONES).default([]),
});

export const paymentPlan = z.object({
  name: text('Plan name', 120),
  resaleAvailablePCT: optional(decimal('Resale percentage', 0, 100)),
  note: optional(text('Plan note', 1000)),
  paymentMilestones: z
    .array(milestone)
    .max(
      MAX_MILESTONES,
      ruleMessage('A plan can have at most {{limit}} milestones.', { limit: MAX_MILESTONES }),
    )
    .refine((milestones) => milestoneTotal(milestones) === 100, 'Milestones must total 100%.'),
});

export type PaymentPlan = z.output<typeof paymentPlan>;
