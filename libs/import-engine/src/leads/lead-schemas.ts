import type { Said } from '@agent-panel/domain/core';
import type { DealKind, DealStage, Requirement } from '@agent-panel/domain/deals';
import type { InquiryStatus, LeadSource } from '@agent-panel/domain/leads';
import { DATE_ORDERS, type DateRule } from '@agent-panel/validation/core';
import type { UnitFields } from '@agent-panel/validation/deals';
import * as z from 'zod';
import { FILE_KINDS, type FileKind } from './file-kinds';

export const LEAD_COLUMNS = {
  name: 'Name',
  firstName: 'First Name',
  middleName: 'Middle Name',
  lastName: 'Last Name',
  phone: 'Phone',
  email: 'Email',
  reference: "Listing's Reference",
  message: 'Message',
  source: 'Source',
  campaign: 'Campaign',
  status: 'Status',
  addedOnDate: 'Received',
  agentEmail: "Agent's Name or Email",
  recordId: 'Record ID',
  followUp: 'Next Follow-up',
  tags: 'Tags',
  nationality: 'Nationality',
  language: 'Language',
  doNotContact: 'Do Not Contact',
  purpose: 'Buy or Rent',
  minBudget: 'Lowest Budget',
  budget: 'Budget',
  beds: 'Bedrooms',
  areas: 'Community',
  type: 'Property Type',
  building: 'Building',
  unit: 'Unit Number',
  size: 'Size',
  titleDeed: 'Title Deed Number',
  serviceCharge: 'Service Charge',
  dealKind: 'Kind of Deal',
  stage: 'Stage',
  price: 'Price or Yearly Rent',
  fee: 'Commission',
  isPaid: 'Commission Paid',
  closedOn: 'Won or Lost On',
  tenancyStart: 'Tenancy Start',
  tenancyEnd: 'Tenancy End',
};

export type LeadColumn = keyof typeof LEAD_COLUMNS;

const LEAD_COLUMN_NAMES = Object.keys(LEAD_COLUMNS) as LeadColumn[];

const WHO: LeadColumn[] = ['name', 'firstName', 'middleName', 'lastName', 'phone', 'email'];
const ABOUT_THEM: LeadColumn[] = ['tags', 'nationality', 'language', 'doNotContact'];
const ORIGIN: LeadColumn[] = ['source', 'campaign', 'addedOnDate'];
const OF_ANY: LeadColumn[] = ['message', 'agentEmail', 'recordId'];

export const WISH_COLUMNS: LeadColumn[] = [
  'purpose',
  'minBudget',
  'budget',
  'beds',
  'areas',
  'type',
];

// prettier-ignore
export const COLUMNS_OF: Record<FileKind, LeadColumn[]> = {
  leads: [...WHO, 'reference', 'status', ...ORIGIN, 'followUp', ...OF_ANY, ...ABOUT_THEM, ...WISH_COLUMNS],
  owners: [...WHO, 'building', 'unit', 'areas', 'type', 'beds', 'size', 'titleDeed', 'serviceCharge', ...OF_ANY, ...ABOUT_THEM],
  deals: [...WHO, 'reference', 'building', 'unit', 'dealKind', 'stage', 'price', 'fee', 'isPaid', 'closedOn', 'tenancyStart', 'tenancyEnd', ...ORIGIN, ...OF_ANY],
};

/** The answer that gives a row no agent, or no type. */
export const NO_CHOICE = 'none';

export const MAX_LEAD_ROWS = 20_000;

const byColumn = z.partialRecord(z.enum(LEAD_COLUMN_NAMES), z.string().max(5000));

export const leadReadOptions = z.object({
  kind: z.enum(FILE_KINDS).optional(),
  /** From our column to the file's header. Without it, the headers are matched by their names. */
  mapping: byColumn.optional(),
  /** By row number. */
  corrections: z.record(z.string().regex(/^\d+$/), byColumn).optional(),
  /** By column, and then by the file's value: what that value means. */
  answers: z
    .partialRecord(z.enum(LEAD_COLUMN_NAMES), z.record(z.string(), z.string().max(100)))
    .optional(),
  /** The headers of unmatched columns that are not to be kept as a note. */
  leftOut: z.array(z.string()).optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  sheet: z.string().optional(),
});

export const leadImportRecord = z.object({
  id: z.int(),
  kind: z.enum(FILE_KINDS),
  fileName: z.string(),
  importedAt: z.string(),
  leads: z.int().describe('That are still there'),
  undoable: z.int().describe('That nobody has worked on since'),
  updated: z.int().describe('Records of earlier imports that it changed'),
});

export type LeadReadOptions = z.output<typeof leadReadOptions>;
export type LeadMapping = z.output<typeof byColumn>;
export type LeadImportRecord = z.output<typeof leadImportRecord>;

export interface LeadRemark extends Said {
  row: number;
  column: LeadColumn | null;
  value: string;
}

/** A value that the file uses and the site does not know. It is asked about once. */
export interface ValueQuestion {
  column: LeadColumn;
  value: string;
  /** The first that has it. */
  row: number;
  rows: number;
  /** Its rows cannot come in without an answer. */
  isRequired: boolean;
  answer: string | null;
}

export interface PersonDetails {
  /** Beside the row's first phone and email. */
  phones: string[];
  emails: string[];
  tags: string[];
  nationality: string | null;
  language: string | null;
  doNotContact: boolean;
}

/** What is null, the file does not say. */
export interface DealCells {
  building: string;
  unit: string;
  kind: DealKind | null;
  stage: DealStage | null;
  price: number;
  fee: { feePercent: number; minimumFee: number | null } | null;
  isPaid: boolean | null;
  closedOn: string | null;
  term: { startsOn: string; endsOn: string } | null;
}

export interface LeadRow {
  number: number;
  recordId: string | null;
  /** Empty for a deal that names no client. */
  name: string;
  phone: string | null;
  email: string | null;
  details: PersonDetails;
  reference: string;
  /** The message's own cell. */
  ownWords: string;
  /** That, and then the columns that are kept as a note. */
  message: string;
  /** As the file names it. This and the next five are null if it does not say. */
  source: LeadSource | null;
  campaign: string | null;
  status: InquiryStatus | null;
  receivedAt: string | null;
  followUpAt: string | null;
  requirement: Requirement | null;
  agentEmail: string;
  unit?: UnitFields;
  deal?: DealCells;
}

export interface LeadReading {
  kind: FileKind;
  columns: { name: string; example: string }[];
  sheet: string | null;
  sheets: string[];
  mapping: LeadMapping;
  /** Unmatched columns whose cells join the message, or are further phones and emails. */
  joined: string[];
  questions: ValueQuestion[];
  dates: DateRule;
  /** Those without faults. */
  rows: LeadRow[];
  faultyRows: number;
  faults: LeadRemark[];
  notes: LeadRemark[];
}

/** The answer to a preview and to an upload. Its lists are the first of their kind. */
export interface LeadImportResult extends Omit<LeadReading, 'rows'> {
  message: string;
  created: number;
  updated: number;
  unchanged: number;
  /** Who can be named in an answer, and the firm's own sources. */
  members: { id: number; name: string }[];
  sources: string[];
  importId: number | null;
  rows: (LeadRow & { isKnown: boolean; isUpdated: boolean; propertyName: string | null })[];
}
