import { ruleMessage } from '@agent-panel/domain/core';
import { CLIENT_LIMITS, SMALLEST_PERCENT } from '@agent-panel/domain/deals';
import { MAX_SEARCH_LENGTH } from '@agent-panel/domain/listings';
import { calendarDate, decimal, pageQuery } from '@agent-panel/validation/core';
import * as z from 'zod';

/** Allows for what a binary fraction loses of a decimal one. */
const isStepOf = (step: number) => (value: number) =>
  Math.abs(value / step - Math.round(value / step)) < 0.001;

/** In AED, to the fils. */
export const money = (label: string, min = 1): z.ZodNumber =>
  decimal(label, min, CLIENT_LIMITS.price).refine(
    isStepOf(0.01),
    ruleMessage('{{label}} can have at most {{value}} decimals.', { label, value: 2 }),
  );

export const percent = (label: string): z.ZodNumber =>
  decimal(label, 0, 100).refine(
    isStepOf(SMALLEST_PERCENT),
    ruleMessage('{{label}} can have at most {{value}} decimals.', { label, value: 4 }),
  );

/** A year far from ours is a slip of the finger. */
export const day = (label: string): z.ZodType<string> =>
  calendarDate(label).refine((value) => value.startsWith('20'), 'Check the year.');

export const atMost = <Item extends z.ZodType>(item: Item, limit: number): z.ZodArray<Item> =>
  z.array(item).max(limit, ruleMessage('There can be at most {{limit}}.', { limit }));

/** Who did something, and when. */
export const stamp = z.object({ by: z.string(), at: z.string() });

export const wordsQuery = pageQuery.extend({
  q: z
    .string()
    .max(MAX_SEARCH_LENGTH)
    .refine((value) => !value.includes('\0'), 'Search text cannot contain a null character.')
    .optional()
    .describe('Words in any order, or part of a phone number'),
});

export const linkHeaders = z.looseObject({
  'link-token': z
    .string()
    .max(200)
    .default('')
    .describe("What follows the # in the link's address"),
});

/** Whom the holder of a link can reach. */
export const linkAgent = z.object({ id: z.int(), name: z.string(), phone: z.string().nullable() });

export const sharedLink = z.object({
  path: z.string().describe('On this site, with its token'),
  expiresAt: z.string(),
});

export type WordsQuery = z.output<typeof wordsQuery>;
