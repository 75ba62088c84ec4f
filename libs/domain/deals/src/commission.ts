export const toFils = (dirhams: number): number => Math.round(dirhams * 100);
export const toDirhams = (fils: number): number => fils / 100;

/** A percentage has at most four decimals, so it is a whole number of millionths. */
export const SMALLEST_PERCENT = 0.0001;
const WHOLE = 1_000_000n;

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
  /** In AED. */
  minimumFee: number | null;
  vatPercent: number;
  coBrokerPercent: number;
  agentPercent: number;
}

export type Commission = Record<'fee' | 'vat' | 'coBroker' | 'agent' | 'firm', number>;

/** To the nearest fils, and a half goes up. The product can pass 2^53, hence the big integers. */
function share(fils: number, percent: number): number {
  const millionths = BigInt(Math.round(percent / SMALLEST_PERCENT));
  return Number((BigInt(fils) * millionths + WHOLE / 2n) / WHOLE);
}

/** In whole fils. VAT is on top, and the firm gets what is left, so the three parts add up to the fee. */
export function commissionOf(terms: CommissionTerms): Commission {
  const fee = Math.max(share(toFils(terms.price), terms.feePercent), toFils(terms.minimumFee ?? 0));
  const coBroker = share(fee, terms.coBrokerPercent);
  const agent = share(fee - coBroker, terms.agentPercent);
  return { fee, vat: share(fee, terms.vatPercent), coBroker, agent, firm: fee - coBroker - agent };
}

export const inDirhams = ({ fee, vat, coBroker, agent, firm }: Commission): Commission => ({
  fee: toDirhams(fee),
  vat: toDirhams(vat),
  coBroker: toDirhams(coBroker),
  agent: toDirhams(agent),
  firm: toDirhams(firm),
});
