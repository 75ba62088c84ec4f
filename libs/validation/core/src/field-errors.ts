export interface FieldError {
  /** A dotted path into the request, such as `paymentPlans.0.name`. */
  field: string;
  message: string;
  /** The record that the request clashes with. */
  existingId?: number;
}

export function fieldErrors(
  issues: readonly { path: readonly PropertyKey[]; message: string }[],
): FieldError[] {
  return issues.map(({ path, message }) => ({ field: path.join('.'), message }));
}
