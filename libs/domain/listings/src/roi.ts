const YEARLY_COST = { min: 0, max: 1_000_000 };

/** Amounts are AED a year, except the value. Rates are percentages. */
export const ROI_LIMITS = {
  value: { min: 1, max: 1_000_000_000 },
  rent: { min: 0, max: 100_000_000 },
  tax: YEARLY_COST,
  insurance: YEARLY_COST,
  maintenance: YEARLY_COST,
  managementFee: YEARLY_COST,
  utilities: YEARLY_COST,
  serviceCharge: YEARLY_COST,
  mortgageInterest: { min: 0, max: 10_000_000 },
  vacancyRate: { min: 0, max: 100 },
  appreciationRate: { min: -10, max: 30 },
};

export type RoiInputName = keyof typeof ROI_LIMITS;
export type RoiInputs = Partial<Record<RoiInputName, number | null>>;

export interface RoiResult {
  /** The inputs as they were used, within their limits. */
  used: Record<RoiInputName, number>;
  vacancyLoss: number;
  runningCosts: number;
  netIncome: number;
  grossYield: number;
  capRate: number;
  cashFlow: number;
  roi: number;
  appreciation: number;
  totalReturn: number;
  totalReturnRate: number;
  /** From 0 to 100. Each bar is full at a tenth of the property's value. */
  bars: { cashFlow: number; capRate: number };
}

const clamp = (value: number, { min, max }: { min: number; max: number }): number =>
  Math.min(Math.max(value, min), max);

export function calculateRoi(inputs: RoiInputs): RoiResult {
  const entries = Object.entries(ROI_LIMITS).map(([name, limits]) => [
    name,
    clamp(inputs[name as RoiInputName] || 0, limits),
  ]);
  const used = Object.fromEntries(entries) as RoiResult['used'];
  const shareOfValue = (amount: number): number => (100 * amount) / used.value;
  const bar = (rate: number): number => clamp(rate * 10, { min: 0, max: 100 });

  const vacancyLoss = (used.rent * used.vacancyRate) / 100;
  const runningCosts =
    used.tax +
    used.insurance +
    used.maintenance +
    used.managementFee +
    used.utilities +
    used.serviceCharge;
  const netIncome = used.rent - vacancyLoss - runningCosts;
  const cashFlow = netIncome - used.mortgageInterest;
  const appreciation = (used.value * used.appreciationRate) / 100;
  const totalReturn = cashFlow + appreciation;
  const [capRate, roi] = [shareOfValue(netIncome), shareOfValue(cashFlow)];

  return {
    used,
    vacancyLoss,
    runningCosts,
    netIncome,
    grossYield: shareOfValue(used.rent),
    capRate,
    cashFlow,
    roi,
    appreciation,
    totalReturn,
    totalReturnRate: shareOfValue(totalReturn),
    bars: { cashFlow: bar(roi), capRate: bar(capRate) },
  };
}
