import { DEAL_KINDS, DEAL_STAGES } from '@agent-panel/domain/deals';
import { buyerOutput, clientEvent, contactOutput, ownedUnit } from '@agent-panel/validation/deals';
import {
  diaryEntry,
  firstOf,
  inquiryActivity,
  listedInquiry,
  taskOutput,
  viewingOutput,
  withColleague,
} from '@agent-panel/validation/leads';
import * as z from 'zod';

export const personNote = z.object({
  id: z.int(),
  at: z.string(),
  text: z.string(),
  sender: z.string().nullable().describe('Of a WhatsApp message. Null for a note'),
  authorName: z.string().describe('Who wrote the note, or added the chat'),
});

export const chatReceipt = z.object({
  added: z.int(),
  known: z.int().describe('Were there already'),
});

/** What a lead and its person both open onto. */
const clientWork = z.object({
  buyer: buyerOutput.nullable().describe('Null for someone with no lead'),
  tasks: z.array(taskOutput).describe('The open ones'),
  deals: z.array(
    z.object({
      id: z.int(),
      listingName: z.string(),
      price: z.number(),
      kind: z.enum(DEAL_KINDS),
      stage: z.enum(DEAL_STAGES),
    }),
  ),
  notes: z.array(personNote).describe('Newest first'),
  language: z.string().nullable(),
});

export const leadPage = inquiryActivity.extend({
  inquiry: listedInquiry,
  work: clientWork.nullable().describe('Null for a developer or an admin'),
});

export const personPage = z.object({
  contact: contactOutput,
  colleague: withColleague,
  leads: z.array(listedInquiry).describe('The open ones, newest first'),
  viewings: z.array(viewingOutput),
  units: z.array(ownedUnit).describe('Those that they own, and that are not listed'),
  timeline: z.array(clientEvent),
  work: clientWork,
});

export const dayPage = z.object({
  leads: firstOf(listedInquiry).describe(
    'Those who have not been reached: the untried first, and then newest first',
  ),
  tasks: firstOf(taskOutput).describe('Overdue, or due today'),
  viewings: firstOf(diaryEntry).describe('From the start of today on'),
  viewingRequests: z.array(
    z.object({ inquiryId: z.int(), name: z.string(), listingName: z.string() }),
  ),
  isOnDuty: z.boolean().nullable().describe('Null for someone who takes no turns'),
});

export type PersonNote = z.output<typeof personNote>;
export type ChatReceipt = z.output<typeof chatReceipt>;
export type ClientWork = z.output<typeof clientWork>;
export type LeadPage = z.output<typeof leadPage>;
export type PersonPage = z.output<typeof personPage>;
export type DayPage = z.output<typeof dayPage>;
