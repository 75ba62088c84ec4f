export const FILE_LIMITS = {
  /** Of one kind of deal's checklist. */
  items: 30,
  payments: 60,
  beneficialOwners: 10,
  name: 200,
  number: 60,
  terms: 4000,
  linkDays: 7,
  /** How long before an expiry its task is made. */
  warningDays: 30,
  listBytes: 10 * 1024 * 1024,
  /** In one download. */
  deals: 500,
  downloadBytes: 2 ** 30,
};

export const LIST_SOURCES = ['un', 'uae'] as const;
export const LIST_STATES = ['missing', 'short', 'old', 'current'] as const;
export const HIT_STATES = ['open', 'cleared', 'confirmed'] as const;
/** `incomplete`: nothing matched, but a list is missing, old or cut short, or a party has no name. */
export const SCREENING_STATES = ['no-list', 'incomplete', 'held', 'clear'] as const;
export const RISKS = ['low', 'medium', 'high'] as const;
export const ID_KINDS = ['emirates-id', 'passport', 'trade-licence'] as const;
export const PRICE_METHODS = ['transfer', 'cheque', 'mortgage', 'cash', 'virtual-asset'] as const;
export const PRINTED_FORMS = ['form-i', 'viewing', 'offer', 'tenancy'] as const;
/** Whose export and erasure a checklist's item belongs to. */
export const ITEM_PARTIES = ['client', 'owner', 'both'] as const;
export const FILE_FILTERS = ['hits', 'sign-off', 'report', 'due', 'all'] as const;

export type ListSource = (typeof LIST_SOURCES)[number];
export type HitState = (typeof HIT_STATES)[number];
export type ScreeningState = (typeof SCREENING_STATES)[number];
export type Risk = (typeof RISKS)[number];
export type IdKind = (typeof ID_KINDS)[number];
export type PriceMethod = (typeof PRICE_METHODS)[number];
export type PrintedForm = (typeof PRINTED_FORMS)[number];
export type ItemParty = (typeof ITEM_PARTIES)[number];
export type FileFilter = (typeof FILE_FILTERS)[number];

/** In AED, in one payment or in several. */
export const REPORTED_CASH = 55_000;

/** Whether the payments call for a Real Estate Activity Report. */
export function needsActivityReport(payments: { method: PriceMethod; amount: number }[]): boolean {
  const cashFils = payments
    .filter(({ method }) => method === 'cash')
    .reduce((sum, { amount }) => sum + Math.round(amount * 100), 0);
  return (
    cashFils >= REPORTED_CASH * 100 || payments.some(({ method }) => method === 'virtual-asset')
  );
}
