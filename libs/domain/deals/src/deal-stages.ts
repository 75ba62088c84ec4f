import type { InquiryStatus } from '@agent-panel/domain/leads';
import type { Availability } from '@agent-panel/domain/listings';

export const DEAL_KINDS = ['resale', 'off-plan', 'lease'] as const;

export type DealKind = (typeof DEAL_KINDS)[number];

export const DEAL_STAGES = ['offer', 'agreed', 'contract', 'won', 'lost'] as const;

export type DealStage = (typeof DEAL_STAGES)[number];

export const OPEN_STAGES: DealStage[] = ['offer', 'agreed', 'contract'];

/** Those in which the listing is under offer. An offer that nobody has accepted holds nothing. */
export const HOLDING_STAGES: DealStage[] = ['agreed', 'contract'];

export const OFFER_PARTIES = ['client', 'owner'] as const;

export type OfferParty = (typeof OFFER_PARTIES)[number];

export const holdsListing = (stage: DealStage | null): boolean =>
  stage === 'won' || HOLDING_STAGES.some((each) => each === stage);

export interface DealMove {
  /** Null for a new deal. */
  from: DealStage | null;
  /** Null for one that is deleted. */
  to: DealStage | null;
}

interface ListingStanding {
  availability: Availability;
  isRental: boolean;
  /** Whether another deal is agreed, or at its contract. */
  isHeldByAnother: boolean;
}

/** A move takes back only what its own deal set, and never returns a withdrawn listing to the site. */
export function availabilityAfter({ from, to }: DealMove, listing: ListingStanding): Availability {
  const { availability, isRental, isHeldByAnother } = listing;
  if (availability === 'withdrawn') return availability;
  if (to === 'won') return isRental ? 'rented' : 'sold';
  const isGone = availability === 'sold' || availability === 'rented';
  if (isGone && from !== 'won') return availability;
  if (holdsListing(to)) return 'under-offer';
  if (!holdsListing(from)) return availability;
  return isHeldByAnother ? 'under-offer' : 'available';
}

/** `otherStages` are those of the lead's other deals. `to` is null for a deal that is no longer this lead's. */
export function leadStatusAfter(
  to: DealStage | null,
  otherStages: DealStage[],
  isStillLooking: boolean,
): InquiryStatus {
  const stages = to ? [to, ...otherStages] : otherStages;
  if (isStillLooking || stages.length === 0 || stages.some((stage) => OPEN_STAGES.includes(stage)))
    return 'IN_PROGRESS';
  return stages.includes('won') ? 'RESOLVED' : 'CLOSED';
}
