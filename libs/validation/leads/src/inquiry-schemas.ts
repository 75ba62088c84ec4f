import { ruleMessage } from '@agent-panel/domain/core';
import {
  CONTACT_KINDS,
  CONTACT_OUTCOMES,
  LEAD_HEATS,
  LEAD_PROGRESS,
  INQUIRY_FILTERS,
  INQUIRY_SORTS,
  INQUIRY_STATUSES,
  LEAD_CHANNELS,
  LEAD_LIMITS,
  LEAD_SOURCES,
  MAX_NOTE_LENGTH,
  NEXT_STEPS,
  PORTALS,
  type InquiryCounts,
} from '@agent-panel/domain/leads';
import * as z from 'zod';
import {
  emailAddress,
  phoneNumber,
  id,
  optional,
  text,
  pageQuery,
  type Page,
} from '@agent-panel/validation/core';
import { zoneQuery } from './time-schemas';

const status = z.enum(
  INQUIRY_STATUSES,
  ruleMessage('Status must be one of {{value}}.', { value: INQUIRY_STATUSES.join(', ') }),
);

export const leadSource = text('Source', LEAD_LIMITS.source).describe(
  `One of ${LEAD_SOURCES.join(', ')}, or the name of one of the firm's own`,
);

export const campaign = optional(text('Campaign', LEAD_LIMITS.campaign)).optional();

export const ownSources = z.object({
  sources: z
    .array(text('Source', LEAD_LIMITS.source))
    .max(LEAD_LIMITS.sources)
    .describe("The firm's own, beside the built-in ones"),
});

/** A link's own tag. A visitor is not refused for one that cannot be used. */
const tag = campaign.catch(null);

export const inquiryInput = z.object({
  propertyId: id,
  name: text('Name', LEAD_LIMITS.name),
  email: emailAddress('Email'),
  phone: phoneNumber('Phone'),
  message: text('Message', LEAD_LIMITS.message),
  utm_source: tag.describe("It counts if it names one of the firm's sources or a well-known one"),
  utm_campaign: tag,
});

export const inquiryStatusInput = z.object({ status });

export const inquiryNoteInput = z.object({
  note: z
    .string('Note is required; null clears it.')
    .nullable()
    .pipe(optional(text('Note', MAX_NOTE_LENGTH)) as z.ZodType<string | null, string | null>),
});

export const inquiryFilters = zoneQuery.extend({
  q: optional(text('Search text', 200)).describe(
    'Words of its name, email, phone, message, notes or listing',
  ),
  status: z.enum(INQUIRY_FILTERS).optional(),
  source: leadSource.optional(),
  heat: z.enum(LEAD_HEATS).optional(),
  agentId: z.coerce
    .number()
    .pipe(id)
    .optional()
    .describe("Only one agent's. The agency's own id gives the unassigned ones"),
  next: z
    .enum(NEXT_STEPS)
    .optional()
    .describe(
      'Only those with a follow-up due by tonight, a viewing from today on, or nobody reached yet',
    ),
});

export const inquiryQuery = pageQuery.extend({
  ...inquiryFilters.shape,
  sort: z.enum(INQUIRY_SORTS).default('createdAt'),
  direction: z.enum(['asc', 'desc']).default('desc'),
});

export const inquiryOutput = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string().describe('A lead added by hand may have this, the phone or the message empty'),
  phone: z.string(),
  message: z.string(),
  note: z.string().nullable(),
  status,
  createdAt: z.string(),
  propertyId: z.int().nullable().describe('Null once the property is deleted'),
  projectId: z.int().nullable(),
  aboutProjectId: z.int().nullable().describe('Set for a lead about a project and no listing'),
  propertyName: z.string().describe('Empty for a lead about no property'),
  propertyImageURL: z.string().nullable(),
  propertyPath: z.string().nullable().describe('Of its public page, while it has one'),
  source: z.string().describe(leadSource.description ?? ''),
  campaign: z.string().nullable(),
  portal: z.enum(PORTALS).nullable().describe('The portal that sent it'),
  channel: z.enum(LEAD_CHANNELS).nullable().describe('How the client got in touch there'),
  quotedReference: z.string().nullable().describe('The reference that its sender gave'),
  followUpAt: z.string().nullable(),
  firstResponseAt: z.string().nullable(),
  heat: z.enum(LEAD_HEATS).nullable(),
  lastOutcome: z.enum(CONTACT_OUTCOMES).nullable(),
  pendingContact: z
    .enum(CONTACT_KINDS)
    .nullable()
    .describe('A contact whose outcome is still to be given'),
  agentId: z.int().describe("The agency's own id while it is unassigned"),
  agentName: z.string().nullable().describe('Null while it is unassigned'),
  firmId: z.int().nullable().describe('The agency that owns it, and can assign it'),
});

export const heatInput = z.object({ heat: z.enum(LEAD_HEATS).nullable() });

export const listedInquiry = inquiryOutput.extend({
  progress: z.enum(LEAD_PROGRESS).nullable().describe('How far it has come'),
  doNotContact: z.boolean(),
  isImported: z.boolean().describe('It is history from a file, and waits for no answer'),
  isRepeat: z.boolean().describe('Whether the caller had heard from this person before'),
  nextViewingAt: z.string().nullable(),
});

export const leadTeam = z.object({
  firmId: z.int(),
  agents: z.array(z.object({ id: z.int(), name: z.string(), isActive: z.boolean() })),
});

export type LeadTeam = z.output<typeof leadTeam>;
export type InquiryInput = z.output<typeof inquiryInput>;
export type InquiryQuery = z.output<typeof inquiryQuery>;
export type Inquiry = z.output<typeof inquiryOutput>;
export type InquiryFilters = z.output<typeof inquiryFilters>;
export type ListedInquiry = z.output<typeof listedInquiry>;

export interface InquiryPage extends Page<ListedInquiry> {
  /** Of all the caller's inquiries, whatever the search. */
  counts: InquiryCounts;
  /** For a manager: those whom a lead can be assigned to. */
  team?: LeadTeam;
}
