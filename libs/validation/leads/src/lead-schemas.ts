import {
  CONTACT_KINDS,
  CONTACT_OUTCOMES,
  LEAD_LIMITS,
  TIMELINE_KINDS,
  USUAL_VIEWING_MINUTES,
} from '@agent-panel/domain/leads';
import * as z from 'zod';
import {
  clearable,
  emailAddress,
  phoneNumber,
  id,
  optional,
  text,
  wholeNumber,
} from '@agent-panel/validation/core';
import { campaign, inquiryOutput, leadSource } from './inquiry-schemas';
import { listingOutput } from '@agent-panel/validation/listings';
import { instant } from './time-schemas';

export const NEEDS_PHONE_OR_EMAIL = 'Give a phone number or an email address.';

const aboutProjectId = clearable(id).describe('An off-plan project, in place of a property');

/** Who the lead is, and which listing they ask about. */
export const leadDetails = z
  .object({
    name: text('Name', LEAD_LIMITS.name),
    phone: optional(phoneNumber('Phone')),
    email: optional(emailAddress('Email')),
    propertyId: optional(id),
    aboutProjectId,
  })
  .refine(({ phone, email }) => phone !== null || email !== null, {
    path: ['phone'],
    message: NEEDS_PHONE_OR_EMAIL,
  });

export const leadCorrection = z.object({
  name: leadDetails.shape.name.optional(),
  phone: clearable(phoneNumber('Phone')),
  email: clearable(emailAddress('Email')),
  propertyId: clearable(id),
  aboutProjectId,
});

export const leadInput = leadDetails.safeExtend({
  source: leadSource,
  campaign,
  message: optional(text('Message', LEAD_LIMITS.message)),
});

/** It is asked while someone types, so a half-typed value matches nobody instead of being refused. */
export const contactQuery = z.object({
  phone: optional(phoneNumber('Phone')).catch(null),
  email: optional(emailAddress('Email')).catch(null),
});

export const contactInput = z
  .object({
    kind: z
      .enum(CONTACT_KINDS)
      .optional()
      .describe('With an outcome it can be left out, for a call'),
    outcome: z.enum(CONTACT_OUTCOMES).optional(),
    awaitsOutcome: z
      .boolean()
      .optional()
      .describe('The lead keeps its status until a second call gives the outcome'),
    corrects: z.boolean().optional().describe("The outcome replaces the caller's last one"),
  })
  .refine(({ kind, outcome }) => kind ?? outcome, {
    path: ['kind'],
    message: 'Give a kind or an outcome.',
  });

export const pastedMessage = z.object({ text: text('Message', LEAD_LIMITS.pasted) });

/** What a message says. Null where it does not. */
export const readMessage = z.object({
  name: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  source: leadSource.nullable(),
  listing: z.object({ id: z.int(), name: z.string() }).nullable(),
  message: z.string(),
});

export const followUpInput = z.object({
  followUpAt: instant('Follow-up time').nullable().describe('Null clears it'),
});

export const viewingInput = z.object({
  startsAt: instant('Start time'),
  minutes: wholeNumber('Length', LEAD_LIMITS.shortestViewing, LEAD_LIMITS.longestViewing).default(
    USUAL_VIEWING_MINUTES,
  ),
  place: optional(text('Meeting place', LEAD_LIMITS.place)),
  listingId: id
    .optional()
    .describe("The unit. Left out, it stays, or for a new viewing is the lead's"),
});

export const viewingRunInput = viewingInput.pick({ startsAt: true, minutes: true }).extend({
  listingIds: z
    .array(id)
    .min(1)
    .max(LEAD_LIMITS.viewingsInARow)
    .describe('In the order of the visits'),
  travelMinutes: wholeNumber('Time between', 0, LEAD_LIMITS.longestViewing).default(0),
});

export const viewingOutput = z.object({
  id: z.int(),
  inquiryId: z.int(),
  startsAt: z.string(),
  minutes: z.int(),
  place: z.string().nullable(),
  cancelledAt: z.string().nullable(),
  listingId: z.int().nullable(),
  listingName: z.string().nullable(),
});

const timelineEntry = z.object({
  id: z.int(),
  kind: z.enum(TIMELINE_KINDS),
  value: z.string().nullable().describe('The note, status or time. Null when it was cleared'),
  replaced: z
    .string()
    .nullable()
    .describe("What a correction replaced, or a moved viewing's feedback"),
  outcome: z.enum(CONTACT_OUTCOMES).nullable(),
  fromName: z.string().nullable().describe('Who lost or missed the lead. Null for the queue'),
  toName: z.string().nullable().describe('Who was given it. Null for the queue'),
  authorName: z.string().nullable(),
  createdAt: z.string().nullable().describe('Null for a note that is older than the timeline'),
});

export const firstOf = <Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ total: z.ZodInt; items: z.ZodArray<Item> }> =>
  z.object({ total: z.int(), items: z.array(item) });

export const someInquiries = firstOf(inquiryOutput);

/** All that is said of a colleague's client. */
export const withColleague = z
  .object({ agentName: z.string(), since: z.string().nullable().describe('A month, as 2027-07') })
  .nullable()
  .describe("Set if the person is a colleague's client");

export const knownContact = someInquiries.extend({ colleague: withColleague });

const inquiryListing = listingOutput
  .pick({
    id: true,
    amount: true,
    saleType: true,
    rentalPeriod: true,
    numOfCheques: true,
    reference: true,
    availability: true,
  })
  .extend({ isPublic: z.boolean(), isOwn: z.boolean() });

export const inquiryActivity = z.object({
  colleague: withColleague,
  listing: inquiryListing.nullable().describe('As it is now. Null if the caller cannot see it'),
  timeline: z.array(timelineEntry).describe('Newest first'),
  viewings: z.array(viewingOutput),
  sameContact: someInquiries.describe("The caller's other inquiries from this person"),
});

export const comingViewings = firstOf(
  viewingOutput.extend({ name: z.string(), propertyName: z.string() }),
);

const figures = z.object({ count: z.int(), medianResponseMinutes: z.int().nullable() });

export const weeklyInquiries = figures.extend({
  weeks: z.array(figures.extend({ monday: z.iso.date() })),
});

export type LeadDetails = z.output<typeof leadDetails>;
export type LeadCorrection = z.output<typeof leadCorrection>;
export type InquiryListing = z.output<typeof inquiryListing>;
export type LeadInput = z.output<typeof leadInput>;
export type ContactQuery = z.output<typeof contactQuery>;
export type ViewingInput = z.output<typeof viewingInput>;
export type Viewing = z.output<typeof viewingOutput>;
export type TimelineEntry = z.output<typeof timelineEntry>;
export type SomeInquiries = z.output<typeof someInquiries>;
export type InquiryActivity = z.output<typeof inquiryActivity>;
export type ComingViewings = z.output<typeof comingViewings>;
export type WeeklyInquiries = z.output<typeof weeklyInquiries>;
export type ReadMessage = z.output<typeof readMessage>;
export type ContactInput = z.output<typeof contactInput>;
export type ViewingRunInput = z.output<typeof viewingRunInput>;
export type WithColleague = z.output<typeof withColleague>;
export type KnownContact = z.output<typeof knownContact>;
