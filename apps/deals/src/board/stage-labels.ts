import type { DealStage, OfferParty } from '@agent-panel/domain/deals';

export const STAGE_LABELS: Record<DealStage, string> = {
  offer: 'Offer',
  agreed: 'Agreed',
  contract: 'Contract',
  won: 'Won',
  lost: 'Lost',
};

export const NEXT_STEPS: Partial<Record<DealStage, { stage: DealStage; label: string }>> = {
  offer: { stage: 'agreed', label: 'Move to Agreed' },
  agreed: { stage: 'contract', label: 'Move to Contract' },
  contract: { stage: 'won', label: 'Move to Won' },
};

export const PARTY_LABELS: Record<OfferParty, string> = {
  client: "Client's offer",
  owner: "Owner's counter-offer",
};
