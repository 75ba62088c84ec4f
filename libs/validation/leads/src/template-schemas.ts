import { fieldsIn, LEAD_LIMITS, TEMPLATE_FIELDS } from '@agent-panel/domain/leads';
import { text } from '@agent-panel/validation/core';
import * as z from 'zod';

const isKnown = (field: string): boolean => TEMPLATE_FIELDS.some((known) => known === field);

const wording = z.object({
  name: text('Name', LEAD_LIMITS.name),
  text: text('Message', LEAD_LIMITS.message).refine(
    (written) => fieldsIn(written).every(isKnown),
    'Use only the fields that are listed above.',
  ),
});

export const templatesInput = z.object({
  templates: z
    .array(z.object({ en: wording, ar: wording }))
    .max(LEAD_LIMITS.templates)
    .nullable()
    .describe('Null goes back to the standard ones'),
});

const shown = z.object({ name: z.string(), text: z.string() });

export const templatesOutput = z.object({
  templates: z.array(z.object({ en: shown, ar: shown })),
  agentName: z.string().describe("The caller's"),
});

export type MessageTemplates = z.output<typeof templatesOutput>;
export type MessageTemplate = MessageTemplates['templates'][number];
