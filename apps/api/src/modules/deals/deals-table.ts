import type { CommissionTerms, DealKind, DealStage, OfferParty } from '@agent-panel/domain/deals';
import type { Tenancy } from '@agent-panel/validation/deals';
import type { Generated, Selectable } from 'kysely';
import type { Flag } from '../../platform/database/tables';

/** Stored, so that sums add whole numbers and a won deal's figures never follow a later rule. */
type CommissionColumns = Record<
  'feeFils' | 'vatFils' | 'coBrokerFils' | 'agentFils' | 'firmFils' | 'receivedFils',
  Generated<number>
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
  kind: DealKind;
  listingId: number | null;
  /** JSON: `Deal['unit']`, for a home that is no listing. */
  unit: string | null;
  /** The same for all deals on one listing or unit, also once the listing is deleted. */
  homeKey: string;
  projectId: number | null;
  developerName: string | null;
  /** A unit's owner, as typed here, and the person whom that made or matched. */
  ownerName: string | null;
  ownerPhone: string | null;
  ownerId: number | null;
  listingName: string;
  reference: string;
  /** Those two, folded. */
  searchText: string;
  /** Of all its shares together. */
  agentPercent: number;
  /** JSON: its project's `PlanStep[]` when it was made. */
  feeSteps: string | null;
  /** Its instalments were set by hand or have a history, so they are no longer made from its terms. */
  isPlanned: Generated<Flag>;
  /** A receipt or an invoice stands. */
  hasMoney: Generated<Flag>;
  isRenewal: Generated<Flag>;
  /** A caller who named no kind has never been asked for one. */
  needsTenancy: Flag;
  /** JSON: `Tenancy`. */
  tenancy: string | null;
  tenancyEnd: string | null;
  /** JSON: the listing's `Occupation` before this lease, for as long as it shows this one's. */
  homeBefore: string | null;
  inquiryId: number | null;
  /** The lead's portal, or else its source. */
  source: string | null;
  stage: DealStage;
  coBrokerName: string | null;
  lostReason: string | null;
  closedAt: string | null;
  /** Days in Dubai. */
  closedOn: string | null;
  bookedOn: string | null;
  wonOn: string | null;
  paidOn: string | null;
  version: number;
  /** Set if it came from a file. It is untouched while its version is the one that a file left. */
  importId: number | null;
  importedVersion: number | null;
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

/** Whose money it is: the firm's, or the agent's if it was made in none. */
export const bookOfDeal = ({
  agencyId,
  agentId,
}: Pick<StoredDeal, 'agencyId' | 'agentId'>): number => agencyId ?? agentId;

export const tenancyOf = ({ tenancy }: Pick<StoredDeal, 'tenancy'>): Tenancy | null =>
  JSON.parse(tenancy ?? 'null');
