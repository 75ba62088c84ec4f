import { optional } from '@agent-panel/validation/core';
import * as z from 'zod';
import { money, percent } from './shared-fields';

export const defaultsInput = z.object({
  salePercent: percent('Fee on a sale'),
  rentPercent: percent("Fee on a year's rent"),
  minimumRentFee: optional(money('Minimum fee on a rental', 0)),
  vatPercent: percent('VAT'),
  agentPercent: percent("Agent's share"),
});

export const defaultsOutput = z.object({
  salePercent: z.number(),
  rentPercent: z.number(),
  minimumRentFee: z.number().nullable(),
  vatPercent: z.number(),
  agentPercent: z.number(),
  canChange: z.boolean(),
});

const sums = z.object({ deals: z.int(), agent: z.number(), firm: z.number() });

/** In AED, before VAT and after the co-broker. */
const figures = z.object({
  expected: sums.describe('Of the deals that are open now, whatever the period'),
  earned: sums.describe('Of those won in the period, paid or not'),
  paid: sums.describe('Of the money that came in during the period'),
});

export const commissionReport = z.object({
  isForFirm: z.boolean(),
  total: figures,
  byAgent: z.array(figures.extend({ id: z.int(), name: z.string() })),
  bySource: z.array(figures.extend({ source: z.string().nullable() })),
});

export type Defaults = z.output<typeof defaultsOutput>;
export type CommissionFigures = z.output<typeof figures>;
export type CommissionReport = z.output<typeof commissionReport>;
