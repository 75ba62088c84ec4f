export const RENTAL_PERIODS = ['year', 'month', 'week', 'day'] as const;

export type RentalPeriod = (typeof RENTAL_PERIODS)[number];

export const MAX_CHEQUES = 12;

const RENT = 2;
const LEASE = 3;

export function isRental(saleTypeId: number | null | undefined): boolean {
  return saleTypeId === RENT || saleTypeId === LEASE;
}

const PERIODS_A_YEAR: Record<RentalPeriod, number> = { year: 1, month: 12, week: 52, day: 365 };

/** A rent with no period is a yearly one. */
export function yearlyRent(amount: number, period: RentalPeriod | null | undefined): number {
  return amount * PERIODS_A_YEAR[period ?? 'year'];
}
