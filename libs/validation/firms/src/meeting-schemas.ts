import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { decimal, id, pageOf, pageQuery, text } from '@agent-panel/validation/core';
import * as z from 'zod';
import { periodQuery } from './report-schemas';

const MAX_AED = 1_000_000_000;

const count = z.int();
const aed = z.number().nullable();

const figures = z.object({
  leads: count,
  missed: count,
  response: z.int().nullable().describe('Median minutes to the first response'),
  calls: count,
  overdue: count.describe('Tasks, as of now'),
  viewings: count,
  open: count.describe('Deals, as of now'),
  won: count,
  commission: z.number().describe("AED, of the deals won: the agents' and the firm's shares"),
});

const sourceFigures = figures
  .pick({ leads: true, viewings: true, won: true, commission: true })
  .extend({
    spend: aed.describe('Null unless the period is one calendar month'),
    costPerLead: aed,
    costPerDeal: aed,
  });

export const meetingOutput = z.object({
  month: z.string().nullable().describe('Set when the period is one calendar month'),
  total: figures.extend(sourceFigures.shape).extend({ target: aed }),
  agents: z.array(
    figures.extend({
      id: z.int().describe("The firm's own id for what is unassigned"),
      name: z.string().nullable(),
      isMember: z.boolean(),
      target: aed,
    }),
  ),
  sources: z.array(
    sourceFigures.extend({
      source: z.string().describe('A portal or a source. Empty for deals with no lead'),
      campaign: z.string().describe('Empty for none'),
    }),
  ),
});

export const figureQuery = periodQuery.safeExtend({
  ...pageQuery.shape,
  figure: figures.keyof(),
  agentId: z.coerce.number().pipe(id).optional(),
  source: z.string().max(LEAD_LIMITS.source).optional(),
  campaign: z
    .string()
    .max(LEAD_LIMITS.campaign)
    .optional()
    .describe('With a source, none if left out'),
  hasNoLead: z.stringbool().optional().describe('In place of a source'),
});

const figureItem = z.object({
  kind: z.enum(['lead', 'deal', 'task']),
  id: z.int().describe('Of the lead, the deal or the task'),
  title: z.string(),
  at: z.string().describe('A time or, for a won deal, a day'),
  agentName: z.string().nullable(),
  value: z.number().nullable().describe('Minutes for a response, and AED for commission'),
});

export const figurePage = pageOf(figureItem);

const month = z.string().regex(/^20\d\d-(0[1-9]|1[0-2])$/, 'A month must be written as 2027-06.');
const amount = decimal('Amount', 0, MAX_AED).describe('AED. 0 removes it');

export const spendInput = z.object({
  month,
  source: text('Source', LEAD_LIMITS.source),
  campaign: z.string().trim().max(LEAD_LIMITS.campaign).default(''),
  amount,
});

export const targetInput = z.object({
  month: month.describe('It holds from this month until a later one has another'),
  memberId: id,
  amount,
});

export type Meeting = z.output<typeof meetingOutput>;
export type MeetingFigures = z.output<typeof figures>;
export type FigureName = keyof MeetingFigures;
export type FigureQuery = z.output<typeof figureQuery>;
export type FigureItem = z.output<typeof figureItem>;
export type SpendInput = z.output<typeof spendInput>;
export type TargetInput = z.output<typeof targetInput>;
