export const toFils = (dirhams: number): number => Math.round(dirhams * 100);
export const toDirhams = (fils: number): number => fils / 100;

/** A percentage has at most four decimals, so it is a whole number of millionths. */
export const SMALLEST_PERCENT = 0.0001;
const WHOLE = 1_000_000;

/** What a firm, or an agent in none, starts each deal with. */
export interface CommissionDefaults {
  salePercent: number;
  rentPercent: number;
  /** In AED. */
  minimumRentFee: number | null;
  vatPercent: number;
  agentPercent: number;
}

export const usualDefaults = (isFirm: boolean): CommissionDefaults => ({
  salePercent: 2,
  rentPercent: 5,
  minimumRentFee: null,
  vatPercent: 5,
  agentPercent: isFirm ? 50 : 100,
});

export interface CommissionTerms {
  /** In AED: of a sale, or a year's rent. */
  price: number;
  feePercent: number;
  /** What the other side pays as well. */
  ownerFeePercent: number;
  /** In AED. */
  minimumFee: number | null;
  vatPercent: number;
  coBrokerPercent: number;
}

export type Commission = Record<'fee' | 'vat' | 'coBroker' | 'agent' | 'firm', number>;

export const SHARE_ROLES = ['seller', 'lister', 'referrer'] as const;

export type ShareRole = (typeof SHARE_ROLES)[number];

/** A member is credited with `part` per cent of a deal, and is paid `percent` of that. */
export interface Share {
  part: number;
  percent: number;
}

const millionths = (percent: number): number => Math.round(percent / SMALLEST_PERCENT);

export const total = (amounts: number[]): number => amounts.reduce((sum, each) => sum + each, 0);

/** To the nearest fils, and a half goes up. The product can pass 2^53, hence the big integers. */
function fractionOf(fils: number, above: number, below: number): number {
  return Number((2n * BigInt(fils) * BigInt(above) + BigInt(below)) / (2n * BigInt(below)));
}

export const percentOf = (fils: number, percent: number): number =>
  fractionOf(fils, millionths(percent), WHOLE);

/** Whole fils in proportion to whole weights. The running total is rounded, so they add up. */
export function apportion(fils: number, weights: number[]): number[] {
  const used = total(weights) > 0 ? weights : weights.map(() => 1);
  const upTo = (count: number): number =>
    fractionOf(fils, total(used.slice(0, count)), total(used));
  return used.map((_, index) => upTo(index + 1) - upTo(index));
}

export const apportionByPercent = (fils: number, percents: number[]): number[] =>
  apportion(fils, percents.map(millionths));

/** In fils, before VAT. The minimum is of the client's side. */
export function feeBySide(terms: CommissionTerms): Record<'client' | 'owner', number> {
  const price = toFils(terms.price);
  return {
    client: Math.max(percentOf(price, terms.feePercent), toFils(terms.minimumFee ?? 0)),
    owner: percentOf(price, terms.ownerFeePercent),
  };
}

export const feeOf = (terms: CommissionTerms): number => total(Object.values(feeBySide(terms)));

/** The co-broker first, then each member, and the firm gets what is left. So the parts add up. */
export function splitFee<Each extends Share>(
  fils: number,
  coBrokerPercent: number,
  shares: Each[],
): { coBroker: number; shares: (Each & { agent: number; firm: number })[] } {
  const coBroker = percentOf(fils, coBrokerPercent);
  const parts = apportionByPercent(
    fils - coBroker,
    shares.map(({ part }) => part),
  );
  return {
    coBroker,
    shares: shares.map((share, index) => {
      const credited = parts[index] ?? 0;
      const agent = percentOf(credited, share.percent);
      return { ...share, agent, firm: credited - agent };
    }),
  };
}

/** What all of a deal's members get together, in per cent. */
export const sharedPercent = (shares: Share[]): number =>
  Math.round(total(shares.map(({ part, percent }) => part * percent)) * 100) / 10_000;

/** In whole fils, with VAT on top. `waived` is what credit notes have taken off the fee. */
export function commissionOf(terms: CommissionTerms, shares: Share[], waived = 0): Commission {
  const fee = feeOf(terms) - waived;
  const split = splitFee(fee, terms.coBrokerPercent, shares);
  return {
    fee,
    vat: percentOf(fee, terms.vatPercent),
    coBroker: split.coBroker,
    agent: total(split.shares.map(({ agent }) => agent)),
    firm: total(split.shares.map(({ firm }) => firm)),
  };
}

export const inDirhams = ({ fee, vat, coBroker, agent, firm }: Commission): Commission => ({
  fee: toDirhams(fee),
  vat: toDirhams(vat),
  coBroker: toDirhams(coBroker),
  agent: toDirhams(agent),
  firm: toDirhams(firm),
});

export const makesWhole = (percents: number[]): boolean =>
  total(percents.map(millionths)) === WHOLE;
