import type { HitState, ListSource, Risk } from '@agent-panel/domain/deals';
import type { ChecklistItem } from '@agent-panel/validation/deals';
import type { Generated } from 'kysely';
import type { Flag } from '../../platform/database/tables';

/** The task that warns of its end, once one was made. It may have been deleted since. */
interface Reminded {
  taskId: number | null;
}

/** A book with no row has the standard checklists and wording, and nothing turned on. */
export interface ComplianceRulesTable {
  bookId: number;
  requiresSignOff: Generated<Flag>;
  fetchesUnList: Generated<Flag>;
  /** JSON: the `Message` of the last fetch, if it failed. */
  fetchFailure: string | null;
  /** JSON, by kind of deal and by form: only those that were edited. */
  checklists: string | null;
  terms: string | null;
}

export interface SanctionListsTable {
  bookId: number;
  source: ListSource;
  issuedOn: string;
  count: number;
  digest: string;
  /** JSON: `ListEntry[]`. */
  entries: string;
}

export interface IdentitiesTable extends Reminded {
  personId: number;
  version: number;
  /** JSON: `IdentityFacts`. */
  sealed: string;
  risk: Risk | null;
  /** JSON: a `Stamp`, as is every `checked` and `signed`. */
  rated: string | null;
  checked: string | null;
  sentAt: string | null;
}

export interface BrokerCardsTable extends Reminded {
  accountId: number;
  expiresOn: string | null;
}

/** A deal gets its row when something is first recorded. */
export interface DealFilesTable extends Reminded {
  dealId: number;
  /** JSON: how the price was paid. */
  payments: string | null;
  needsReport: Generated<Flag>;
  reportReference: string | null;
  isAsked: Generated<Flag>;
  signed: string | null;
  /** Of what was signed off. The sign-off holds while the file still gives this. */
  signedDigest: string | null;
  /** JSON: the screening's time, result and lists when the deal was won. */
  screenedAtWin: string | null;
  letGoAt: string | null;
}

/** It has its own label, so it outlives its line in the firm's checklist. */
export interface FileItemsTable extends ChecklistItem, Reminded {
  dealId: number;
  number: string | null;
  expiresOn: string | null;
  checked: string | null;
}

export interface ScreeningHitsTable {
  id: Generated<number>;
  dealId: number;
  /** Null for a party who is only a name, such as a developer. */
  personId: number | null;
  /** A digest of the party's name and the list's entry. */
  key: string;
  partyName: string;
  /** JSON: `ListMatch`. */
  match: string;
  state: HitState;
  /** JSON: every decision so far, with its reason. */
  decisions: string;
  createdAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    complianceRules: ComplianceRulesTable;
    sanctionLists: SanctionListsTable;
    identities: IdentitiesTable;
    brokerCards: BrokerCardsTable;
    dealFiles: DealFilesTable;
    fileItems: FileItemsTable;
    screeningHits: ScreeningHitsTable;
  }
}
