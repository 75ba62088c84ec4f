import { FAQ_LIMITS } from '@agent-panel/domain/listings';
import * as z from 'zod';
import { id, text } from '@agent-panel/validation/core';

const faqType = z.literal('PROPERTY', 'FAQ type must be PROPERTY.');

export const faqText = z.object({
  question: text('Question', FAQ_LIMITS.question),
  answer: text('Answer', FAQ_LIMITS.answer),
});

export const newFaq = faqText.extend({ faqType: faqType.default('PROPERTY'), itemId: id });

export const faqOutput = z.object({
  id: z.int(),
  faqType,
  itemId: z.int(),
  question: z.string(),
  answer: z.string(),
  created: z.string(),
  updated: z.string().nullable(),
});

export type FaqText = z.output<typeof faqText>;
export type NewFaq = z.output<typeof newFaq>;
export type Faq = z.output<typeof faqOutput>;
