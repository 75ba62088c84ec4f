import { CONTACT_KINDS, INQUIRY_STATUSES, VIEWING_OUTCOMES } from '@agent-panel/domain/leads';
import { id } from '@agent-panel/validation/core';
import * as z from 'zod';

export const contactRow = z.object({
  id: z.int(),
  name: z.string(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  leads: z.int(),
  inquiryId: z.int().nullable().describe('Their latest lead'),
  listings: z.int().describe('Those that they own'),
});

/** What one lead, or one listing's private details, says of the person. */
const contactEntry = z.object({
  id: z.int(),
  name: z.string(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  inquiryId: z.int().nullable(),
  status: z.enum(INQUIRY_STATUSES).nullable(),
  listingId: z.int().nullable().describe('The listing that they own'),
  listingName: z.string().nullable().describe('That one, or the one that the lead is about'),
});

export const contactOutput = contactRow.extend({
  entries: z.array(contactEntry).describe('Those that the caller may see, newest first'),
  duplicates: z.array(contactRow).describe('Others with the same name, phone or email'),
});

export const mergeInput = z.object({
  contactId: z
    .int('Choose a client.')
    .pipe(id)
    .describe('The contact that becomes part of this one'),
});

export const CLIENT_EVENTS = [
  'lead',
  'note',
  ...CONTACT_KINDS,
  'instruction',
  'shortlist',
  'liked',
  'disliked',
  'comment',
  'viewing-asked',
  'viewing',
  ...VIEWING_OUTCOMES,
  'offer',
  'counter-offer',
  'won',
  'lost',
  'price-agreed',
] as const;

export const clientEvent = z.object({
  kind: z.enum(CLIENT_EVENTS),
  at: z.string(),
  listingName: z.string().nullable(),
  text: z.string().nullable().describe('A message, note, comment, feedback or reason'),
  amount: z.number().nullable(),
});

export type ContactRow = z.output<typeof contactRow>;
export type Contact = z.output<typeof contactOutput>;
export type ContactEntry = z.output<typeof contactEntry>;
export type ClientEvent = z.output<typeof clientEvent>;
