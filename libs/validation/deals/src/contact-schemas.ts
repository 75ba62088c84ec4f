import { ruleMessage } from '@agent-panel/domain/core';
import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import {
  CONTACT_KINDS,
  CONTACT_OUTCOMES,
  INQUIRY_STATUSES,
  LEAD_LIMITS,
  MAX_NOTE_LENGTH,
  VIEWING_OUTCOMES,
} from '@agent-panel/domain/leads';
import {
  clearable,
  emailAddress,
  id,
  optional,
  phoneNumber,
  text,
} from '@agent-panel/validation/core';
import * as z from 'zod';

/** A blank item is left out. */
const listOf = (item: z.ZodType<string>, limit: number) =>
  z
    .array(optional(item))
    .max(limit, ruleMessage('Choose at most {{limit}}.', { limit }))
    .transform((items) => items.filter((each) => each !== null))
    .optional();

/** What is left out stays as it is, and null clears it. */
export const contactChange = z.object({
  name: text('Name', LEAD_LIMITS.name).optional(),
  phone: clearable(phoneNumber('Phone')).describe('The first of `phones`'),
  email: clearable(emailAddress('Email')).describe('The first of `emails`'),
  phones: listOf(phoneNumber('Phone'), CLIENT_LIMITS.addresses),
  emails: listOf(emailAddress('Email'), CLIENT_LIMITS.addresses),
  language: clearable(text('Language', CLIENT_LIMITS.label)),
  nationality: clearable(text('Nationality', CLIENT_LIMITS.label)),
  tags: listOf(text('Tag', CLIENT_LIMITS.label), CLIENT_LIMITS.tags),
  doNotContact: z.boolean().optional().describe('Anyone who has a lead of theirs can turn it on'),
  agentId: clearable(id).describe('The responsible agent, whom only a manager chooses'),
});

export const newContact = contactChange.extend({ name: text('Name', LEAD_LIMITS.name) });

export const personNoteInput = z.object({ text: text('Note', MAX_NOTE_LENGTH) });

export const contactRow = z.object({
  id: z.int(),
  name: z.string(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  leads: z.int(),
  inquiryId: z.int().nullable().describe('Their latest lead'),
  listings: z.int().describe('Those that they own'),
  tags: z.array(z.string()),
  doNotContact: z.boolean(),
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
  phones: z.array(z.string()),
  emails: z.array(z.string()),
  language: z.string().nullable(),
  nationality: z.string().nullable(),
  agentId: z.int().nullable().describe('Null while nobody is responsible'),
  agentName: z.string().nullable(),
  canEdit: z
    .boolean()
    .describe("False for a colleague's client, of whom the caller sees only their own records"),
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
  outcome: z.enum(CONTACT_OUTCOMES).nullable().describe('Of a call or a message'),
});

export type ContactChange = z.output<typeof contactChange>;
export type NewContact = z.output<typeof newContact>;
export type ContactRow = z.output<typeof contactRow>;
export type Contact = z.output<typeof contactOutput>;
export type ContactEntry = z.output<typeof contactEntry>;
export type ClientEvent = z.output<typeof clientEvent>;
