import { isRental } from '@agent-panel/domain/listings';
import { useFormScope } from './form-context';
import { useFormValue } from './use-form-value';

export function useSaleTypeId(): number | undefined {
  return useFormValue(({ saleType }) => saleType?.id ?? undefined);
}

export const useIsRental = (): boolean => isRental(useSaleTypeId());

/** A single home for rent has none of a sale's terms. A project may have both kinds of unit. */
export function useHasSaleTerms(): boolean {
  const { isProject } = useFormScope();
  return !useIsRental() || isProject;
}
