export const RENTAL_PERIODS = ['year', 'month', 'week', 'day'] as const;

export type RentalPeriod = (typeof RENTAL_PERIODS)[number];

export const MAX_CHEQUES = 12;

const RENT = 2;
const LEASE = 3;

export const RENTAL_SALE_TYPES = [RENT, LEASE];

export function isRental(saleTypeId: number | null | undefined): boolean {
  return saleTypeId === RENT || saleTypeId === LEASE;
}

export const PERIODS_A_YEAR: Record<RentalPeriod, number> = {
  year: 1,
  month: 12,
  week: 52,
  day: 365,
};

/** A rent with no period is a yearly one. */
export function yearlyRent(amount: number, period: RentalPeriod | null | undefined): number {
  return amount * PERIODS_A_YEAR[period ?? 'year'];
}

const PLANNED = 1;

/** A home that is only planned can be bought, but not moved into. */
export function canHaveStage(
  saleTypeId: number | null | undefined,
  constructionStatusId: number | null | undefined,
): boolean {
  return !isRental(saleTypeId) || constructionStatusId !== PLANNED;
}

interface Terms {
  saleTypeId: number | null;
  offeringTypeId: number | null;
  preHandoverPaymentPCT: number | null;
  constructionStatusId: number | null;
  saleStartDate: string | null;
  paymentPlanDetails: string | null;
  /** JSON. */
  paymentPlans?: string;
  roi: number | null;
  projectId?: number | null;
}

/** A listing as it is shown: a rental has none of a sale's terms, whatever is stored with it. */
export function termsThatApply<Listing extends Terms>(listing: Listing): Listing {
  const { saleTypeId, constructionStatusId, projectId, roi } = listing;
  if (!isRental(saleTypeId)) return listing;
  return {
    ...listing,
    offeringTypeId: null,
    preHandoverPaymentPCT: null,
    saleStartDate: null,
    paymentPlanDetails: null,
    paymentPlans: '[]',
    // A unit's ROI is what its project promises to buyers.
    roi: projectId ? null : roi,
    constructionStatusId: canHaveStage(saleTypeId, constructionStatusId)
      ? constructionStatusId
      : null,
  };
}
