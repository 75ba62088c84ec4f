export type HomeKind = 'apartment' | 'villa-or-land';

export interface BuyingRates {
  /** The first day on which the calculator uses them. */
  from: string;
  transferPercent: number;
  agencyPercent: number;
  vatPercent: number;
  trustee: { fromPrice: number; fee: number; feeBelow: number };
  admin: Record<HomeKind, number>;
}

/** What a cash buyer pays in Dubai, oldest first. When a fee changes, add an entry: it waits for its day. */
export const BUYING_RATES: [BuyingRates, ...BuyingRates[]] = [
  {
    from: '2026-12-25',
    transferPercent: 4,
    agencyPercent: 2,
    vatPercent: 5,
    trustee: { fromPrice: 500_000, fee: 4200, feeBelow: 2100 },
    admin: { apartment: 580, 'villa-or-land': 430 },
  },
];

export const NOC_LIMITS = { min: 0, max: 100_000 };

export function ratesOn(day: string, schedule = BUYING_RATES): BuyingRates {
  return schedule.findLast(({ from }) => from <= day) ?? schedule[0];
}

export function homeKindOf(categoryName: string): HomeKind {
  return /villa|townhouse|land|plot/i.test(categoryName) ? 'villa-or-land' : 'apartment';
}

export interface Purchase {
  price: number;
  kind: HomeKind;
  /** The developer's fee for its no-objection certificate. */
  noc: number;
}

export type BuyingCosts = Record<
  'transfer' | 'agency' | 'trustee' | 'admin' | 'noc' | 'fees' | 'total',
  number
>;

const toFils = (amount: number): number => Math.round(amount * 100) / 100;

export function buyingCosts({ price, kind, noc }: Purchase, rates: BuyingRates): BuyingCosts {
  const lines = {
    transfer: toFils((price * rates.transferPercent) / 100),
    agency: toFils((price * rates.agencyPercent * (100 + rates.vatPercent)) / 10_000),
    trustee: price >= rates.trustee.fromPrice ? rates.trustee.fee : rates.trustee.feeBelow,
    admin: rates.admin[kind],
    noc: Math.min(Math.max(noc, NOC_LIMITS.min), NOC_LIMITS.max),
  };
  const fees = toFils(Object.values(lines).reduce((sum, amount) => sum + amount));
  return { ...lines, fees, total: toFils(price + fees) };
}
