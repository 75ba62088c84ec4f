import { ruleMessage } from '@agent-panel/domain/core';
import { makesWhole, MONEY_LIMITS } from '@agent-panel/domain/deals';
import { id, mediaUrl, optional, text, wholeNumber } from '@agent-panel/validation/core';
import * as z from 'zod';
import { day, money, percent, wordsQuery } from './shared-fields';

const step = z
  .object({
    name: text('Step', MONEY_LIMITS.label),
    percent: percent('Percentage'),
    months: optional(wholeNumber('Months', 0, MONEY_LIMITS.planMonths)).describe(
      'After the booking',
    ),
    dueOn: optional(day('Date')),
  })
  .refine(({ months, dueOn }) => months === null || dueOn === null, {
    path: ['dueOn'],
    message: 'Give months or a date, not both.',
  });

const steps = (limit: number) =>
  z
    .array(step)
    .max(limit, ruleMessage('There can be at most {{limit}}.', { limit }))
    .refine(
      (all) => all.length === 0 || makesWhole(all.map((each) => each.percent)),
      'These must total 100%.',
    )
    .default([]);

export const soldProjectChange = z.object({
  name: optional(text('Project name', 200)).describe(
    "Ignored for a developer's own project, as is the next",
  ),
  developerName: optional(text('Developer', 200)),
  feePercent: optional(percent('Commission')).describe('What the developer pays, of the price'),
  feeSteps: steps(MONEY_LIMITS.instalments).describe('The instalments in which it does'),
  paymentPlan: steps(MONEY_LIMITS.planSteps).describe("The buyer's"),
  isOnSale: z.boolean().default(true),
  version: z.int().optional().describe('The one that the caller saw. Another is a 409'),
});

export const soldProjectInput = soldProjectChange.omit({ version: true }).extend({
  projectId: optional(id).describe('A project that its developer keeps on this site'),
});

export const soldProjectsQuery = wordsQuery.extend({ onSale: z.literal('true').optional() });

export const projectPageInput = z
  .object({
    isShown: z.boolean(),
    address: optional(text('Address', 300)),
    amount: optional(money('Starting price')),
    description: optional(text('Description', 5000)).describe('Plain text'),
    mainImageURL: optional(mediaUrl('Picture')),
    permitNumber: optional(text('Permit number', 40)),
    version: soldProjectChange.shape.version,
  })
  .refine(({ isShown, address }) => !isShown || address !== null, {
    path: ['address'],
    message: 'Say where the project is.',
  });

const projectPage = z.object({
  isShown: z.boolean(),
  address: z.string().nullable(),
  amount: z.number().nullable(),
  description: z.string().nullable(),
  mainImageURL: z.string().nullable(),
  permitNumber: z.string().nullable(),
});

const shownSteps = z.array(
  z.object({
    name: z.string(),
    percent: z.number(),
    months: z.int().nullable(),
    dueOn: z.string().nullable(),
  }),
);

export const soldProject = z.object({
  id: z.int().describe("The project's"),
  version: z.int(),
  name: z.string(),
  developerName: z.string(),
  isOwn: z.boolean().describe('False if its developer keeps it'),
  feePercent: z.number().nullable(),
  feeSteps: shownSteps,
  paymentPlan: shownSteps,
  isOnSale: z.boolean(),
  hasPublicPage: z.boolean().describe('At `/project/{id}`'),
  page: projectPage
    .nullable()
    .describe("What that says. Null unless it is a project of the site's own firm"),
});

export type ProjectPageInput = z.output<typeof projectPageInput>;
export type SoldProjectChange = z.output<typeof soldProjectChange>;
export type SoldProjectInput = z.output<typeof soldProjectInput>;
export type SoldProjectsQuery = z.output<typeof soldProjectsQuery>;
export type SoldProject = z.output<typeof soldProject>;
