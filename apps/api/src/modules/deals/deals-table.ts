import {
  commissionOf,
  type CommissionTerms,
  type DealStage,
  type OfferParty,
} from '@agent-panel/domain/deals';
import type { Generated, Selectable } from 'kysely';
import type { Flag } from '../../platform/database/tables';

/** Stored, so that sums add whole numbers and a won deal's figures never follow a later rule. */
type CommissionColumns = Record<
  'feeFils' | 'vatFils' | 'coBrokerFils' | 'agentFils' | 'firmFils',
  number
>;

/** It names no client, and keeps its listing's name, so its figures outlive both. */
export interface DealsTable extends CommissionTerms, CommissionColumns {
  id: Generated<number>;
  /** The agency's own account while it is unassigned. A won or lost deal stays with whoever closed it. */
  agentId: number;
  /** The agency in which it was made, whose managers see it. */
  agencyId: number | null;
  /** The same, if that agency owns it. */
  firmId: number | null;
  listingId: number | null;
  listingName: string;
  reference: string;
  /** Those two, folded. */
  searchText: string;
  isRental: Flag;
  inquiryId: number | null;
  /** The lead's portal, or else its source. */
  source: string | null;
  stage: DealStage;
  coBrokerName: string | null;
  lostReason: string | null;
  closedAt: string | null;
  /** Days in Dubai. */
  closedOn: string | null;
  paidOn: string | null;
  version: number;
  createdAt: string;
  updatedAt: string;
}

export interface OffersTable {
  id: Generated<number>;
  dealId: number;
  party: OfferParty;
  amount: number;
  note: string | null;
  createdAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    deals: DealsTable;
    offers: OffersTable;
  }
}

export type StoredDeal = Selectable<DealsTable>;

export function commissionColumns(terms: CommissionTerms): CommissionColumns {
  const { fee, vat, coBroker, agent, firm } = commissionOf(terms);
  return { feeFils: fee, vatFils: vat, coBrokerFils: coBroker, agentFils: agent, firmFils: firm };
}
