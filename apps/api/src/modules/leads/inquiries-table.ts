import type { InquiryStatus, LeadSource } from '@agent-panel/domain/leads';
import type { Generated } from 'kysely';

/** Owners, name and picture are the listing's at the moment of asking, so an inquiry outlives it. */
export interface InquiriesTable {
  id: Generated<number>;
  agentId: number;
  agencyId: number | null;
  developerId: number | null;
  propertyId: number | null;
  projectId: number | null;
  propertyName: string;
  propertyImageURL: string | null;
  name: string;
  email: string;
  phone: string;
  message: string;
  /** A copy of the timeline's latest note. */
  note: string | null;
  source: LeadSource;
  followUpAt: string | null;
  firstResponseAt: string | null;
  status: InquiryStatus;
  createdAt: string;
  searchName: string;
  /** The listing's name, then its reference. */
  searchProperty: string;
  /** Every note of the timeline. */
  searchNotes: Generated<string>;
  searchPhone: string;
  /** Name, email and message, folded. */
  searchText: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    inquiries: InquiriesTable;
  }
}
