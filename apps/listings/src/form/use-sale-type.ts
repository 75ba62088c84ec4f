import { isRental } from '@agent-panel/domain/listings';
import { Form } from 'antd';
import { useFormScope } from './form-context';

export function useSaleTypeId(): number | undefined {
  const form = Form.useFormInstance();
  // A watch has nothing until after the first render.
  return (
    Form.useWatch<number | undefined>(['saleType', 'id'], { preserve: true }) ??
    form.getFieldValue(['saleType', 'id'])
  );
}

export const useIsRental = (): boolean => isRental(useSaleTypeId());

/** A single home for rent has none of a sale's terms. A project may have both kinds of unit. */
export function useHasSaleTerms(): boolean {
  const { isProject } = useFormScope();
  return !useIsRental() || isProject;
}
