export const RENTAL_PERIODS = ['year', 'month', 'week', 'day'] as const;

export type RentalPeriod = (typeof RENTAL_PERIODS)[number];

export const MAX_CHEQUES = 12;

const RENT = 2;
const LEASE = 3;

export function isRental(saleTypeId: number | null | undefined): boolean {
  return saleTypeId === RENT || saleTypeId === LEASE;
}
