import type { Said } from '@agent-panel/domain/core';
import type { InquiryStatus, LeadSource } from '@agent-panel/domain/leads';
import { DATE_ORDERS, type DateRule } from '@agent-panel/validation/core';
import * as z from 'zod';

export const LEAD_COLUMNS = {
  name: 'Name',
  lastName: 'Last Name',
  phone: 'Phone',
  email: 'Email',
  reference: "Listing's Reference",
  message: 'Message',
  source: 'Source',
  status: 'Status',
  addedOnDate: 'Received',
  agentEmail: "Agent's Email",
};

export type LeadColumn = keyof typeof LEAD_COLUMNS;

export const LEAD_COLUMN_NAMES = Object.keys(LEAD_COLUMNS) as LeadColumn[];

export const MAX_LEAD_ROWS = 20_000;

const byColumn = z.partialRecord(z.enum(LEAD_COLUMN_NAMES), z.string().max(5000));

export const leadReadOptions = z.object({
  /** From our column to the file's header. Without it, the headers are matched by their names. */
  mapping: byColumn.optional(),
  /** By row number. */
  corrections: z.record(z.string().regex(/^\d+$/), byColumn).optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  sheet: z.string().optional(),
});

export const leadImportRecord = z.object({
  id: z.int(),
  fileName: z.string(),
  importedAt: z.string(),
  leads: z.int().describe('That are still there'),
  undoable: z.int().describe('That nobody has worked on since'),
});

export type LeadReadOptions = z.output<typeof leadReadOptions>;
export type LeadMapping = z.output<typeof byColumn>;
export type LeadImportRecord = z.output<typeof leadImportRecord>;

export interface LeadRemark extends Said {
  row: number;
  column: LeadColumn | null;
  value: string;
}

export interface LeadRow {
  number: number;
  name: string;
  phone: string | null;
  email: string | null;
  reference: string;
  message: string;
  source: LeadSource;
  status: InquiryStatus;
  /** Null if the file does not say. */
  receivedAt: string | null;
  agentEmail: string;
}

export interface LeadReading {
  columns: { name: string; example: string }[];
  sheet: string | null;
  sheets: string[];
  mapping: LeadMapping;
  /** Unmatched columns whose cells join the message, or stand in for a blank phone. */
  joined: string[];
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
  unchanged: number;
  importId: number | null;
  rows: (LeadRow & { isKnown: boolean; propertyName: string | null })[];
}
