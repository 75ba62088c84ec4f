import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { optional, text, wholeNumber } from '@agent-panel/validation/core';
import * as z from 'zod';
import { inquiryInput } from './inquiry-schemas';

export const projectInquiryInput = inquiryInput.omit({ propertyId: true });

export const ownersLeadInput = projectInquiryInput.extend({
  purpose: z.enum(['sell', 'let'], 'Choose to sell or to let.'),
  building: text('Building or community', 200),
  beds: optional(wholeNumber('Bedrooms', 0, 100)),
  message: optional(text('Message', LEAD_LIMITS.message)),
});

export type ProjectInquiryInput = z.output<typeof projectInquiryInput>;
export type OwnersLeadInput = z.output<typeof ownersLeadInput>;
