import type { Generated } from 'kysely';

/** One request to approve every listing that matched a search. */
export interface ApprovalRunsTable {
  id: Generated<number>;
  reviewerId: number;
  createdAt: string;
  finishedAt: string | null;
}

/** A listing as it was when the run was asked for. It may since have changed, or been deleted. */
export interface ApprovalRunItemsTable {
  runId: number;
  listingId: number;
  agentId: number;
  version: number;
  name: string;
  reference: string;
  outcome: Generated<'waiting' | 'approved' | 'passed-over'>;
  /** JSON: the `Message` that says why it was passed over. */
  reason: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    approvalRuns: ApprovalRunsTable;
    approvalRunItems: ApprovalRunItemsTable;
  }
}
