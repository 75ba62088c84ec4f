import { isRental } from '@agent-panel/domain/listings';
import { Form } from 'antd';

export function useSaleTypeId(): number | undefined {
  const form = Form.useFormInstance();
  // A watch has nothing until after the first render.
  return (
    Form.useWatch<number | undefined>(['saleType', 'id'], { preserve: true }) ??
    form.getFieldValue(['saleType', 'id'])
  );
}

export const useIsRental = (): boolean => isRental(useSaleTypeId());
