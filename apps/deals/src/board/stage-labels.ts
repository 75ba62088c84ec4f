import type { DealKind, DealStage, OfferParty } from '@agent-panel/domain/deals';

export const KIND_LABELS: Record<DealKind, string> = {
  resale: 'Resale',
  'off-plan': 'Off-plan',
  lease: 'Lease',
};

const STAGE_LABELS: Record<DealStage, string> = {
  offer: 'Offer',
  agreed: 'Agreed',
  contract: 'Contract',
  won: 'Won',
  lost: 'Lost',
};

const OFF_PLAN_LABELS = { ...STAGE_LABELS, offer: 'EOI', agreed: 'Booked', contract: 'SPA signed' };

export const stageLabels = (kind?: DealKind): Record<DealStage, string> =>
  kind === 'off-plan' ? OFF_PLAN_LABELS : STAGE_LABELS;

export const NEXT_STAGES: Partial<Record<DealStage, DealStage>> = {
  offer: 'agreed',
  agreed: 'contract',
  contract: 'won',
};

export const PARTY_LABELS: Record<OfferParty, string> = {
  client: "Client's offer",
  owner: "Owner's counter-offer",
};
