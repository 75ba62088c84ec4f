import { listingContent } from '@agent-panel/validation/listings';
import { applicableValues, type FormValues } from './form-values';

/** Whether the two would be sent as the same request. */
export function isSameListing(one: FormValues, other: FormValues): boolean {
  const [first, second] = [one, other].map((values) =>
    JSON.stringify(listingContent.safeParse(applicableValues(values)).data),
  );
  return first !== undefined && first === second;
}
