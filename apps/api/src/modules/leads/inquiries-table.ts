import type {
  ContactKind,
  ContactOutcome,
  LeadHeat,
  InquiryStatus,
  LeadChannel,
  LeadSource,
  Portal,
} from '@agent-panel/domain/leads';
import type { Generated } from 'kysely';
import type { Flag } from '../../platform/database/tables';

/** Owners, name and picture are the listing's at the moment of asking, so an inquiry outlives it. */
export interface InquiriesTable {
  id: Generated<number>;
  /** The agency's own account while it is unassigned. */
  agentId: number;
  /** The agency whose managers see it. They no longer do once an agent leaves with their own. */
  agencyId: number | null;
  /** The same, if that agency owns it. Null for an agent's own. */
  firmId: number | null;
  /** Set only for an inquiry from the public page. */
  developerId: number | null;
  /** Null while it has no phone or email. */
  personId: number | null;
  propertyId: number | null;
  projectId: number | null;
  /** The same, if it is about the project and no listing. `propertyName` is then the project's. */
  aboutProjectId: Generated<number | null>;
  propertyName: string;
  propertyImageURL: string | null;
  name: string;
  email: string;
  phone: string;
  message: string;
  /** A copy of the timeline's latest note. */
  note: string | null;
  source: LeadSource;
  campaign: Generated<string | null>;
  portal: Portal | null;
  channel: LeadChannel | null;
  /** As a portal or a form gave it, whether or not a listing has it. */
  quotedReference: string | null;
  heat: LeadHeat | null;
  /** It came in new, and nobody has spoken to them yet. Never set for one from a file. */
  isUnreached: Flag;
  lastOutcome: ContactOutcome | null;
  /** A press of Call or WhatsApp whose outcome is still to be given. */
  pendingContact: ContactKind | null;
  /** A copy of its follow-up task's time. */
  followUpAt: string | null;
  firstResponseAt: string | null;
  status: InquiryStatus;
  createdAt: string;
  /** Set if it came from a file. */
  importId: Generated<number | null>;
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
