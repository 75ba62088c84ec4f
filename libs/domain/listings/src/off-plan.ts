export const OFF_PLAN_SALES = ['new', 'resale'] as const;

const COMPLETED = 3;
const OFFERING = { initial: 1, resale: 2, offPlan: 3, ready: 4 };

interface Terms {
  constructionStatusId?: number | null;
  offeringTypeId?: number | null;
  offPlanSale?: (typeof OFF_PLAN_SALES)[number] | null;
}

/** True or false for one of these two values, and unknown for any other. */
const either = <Value>(value: Value, yes: Value, no: Value): boolean | null =>
  value === yes || value === no ? value === yes : null;

export const isOffPlan = ({
  constructionStatusId: stage,
  offeringTypeId,
}: Terms): boolean | null =>
  stage == null ? either(offeringTypeId, OFFERING.offPlan, OFFERING.ready) : stage !== COMPLETED;

/** Whether the developer sells it, or an owner. An offering type that says so decides. */
export const isFirstSale = (terms: Terms): boolean | null =>
  either(terms.offeringTypeId, OFFERING.initial, OFFERING.resale) ??
  (isOffPlan(terms) ? either(terms.offPlanSale, 'new', 'resale') : null);
