import {
  INQUIRY_FILTERS,
  INQUIRY_SORTS,
  INQUIRY_STATUSES,
  MAX_NOTE_LENGTH,
  type InquiryCounts,
} from '@agent-panel/domain';
import * as z from 'zod';
import { emailAddress, phoneNumber } from './contact-schemas';
import { id, optional, text } from './field-schemas';
import { pageQuery, type Page } from './page-schemas';

const status = z.enum(INQUIRY_STATUSES, `Status must be one of ${INQUIRY_STATUSES.join(', ')}.`);

export const inquiryInput = z.object({
  propertyId: id,
  name: text('Name', 120),
  email: emailAddress('Email'),
  phone: phoneNumber('Phone'),
  message: text('Message', 2000),
});

export const inquiryStatusInput = z.object({ status });

export const inquiryNoteInput = z.object({
  note: z
    .string('Note is required; null clears it.')
    .nullable()
    .pipe(optional(text('Note', MAX_NOTE_LENGTH)) as z.ZodType<string | null, string | null>),
});

export const inquiryQuery = pageQuery.extend({
  q: optional(text('Search text', 200)).describe('Part of a name, email, phone or message'),
  status: z.enum(INQUIRY_FILTERS).optional(),
  sort: z.enum(INQUIRY_SORTS).default('createdAt'),
  direction: z.enum(['asc', 'desc']).default('desc'),
});

export const inquiryOutput = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string(),
  phone: z.string(),
  message: z.string(),
  note: z.string().nullable(),
  status,
  createdAt: z.string(),
  propertyId: z.int().nullable().describe('Null once the property is deleted'),
  projectId: z.int().nullable(),
  propertyName: z.string(),
  propertyImageURL: z.string().nullable(),
});

export type InquiryInput = z.output<typeof inquiryInput>;
export type InquiryQuery = z.output<typeof inquiryQuery>;
export type Inquiry = z.output<typeof inquiryOutput>;

export interface InquiryPage extends Page<Inquiry> {
  /** Of all the caller's inquiries, whatever the search. */
  counts: InquiryCounts;
}
