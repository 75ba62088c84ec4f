import type { AskingPrice } from '@agent-panel/domain/listings';
import { useConfirmPrices } from '@agent-panel/ui/listings';
import { useRef } from 'react';
import type { FormValues } from './form-values';
import { goToField } from './go-to-field';

const priceOf = ({ amount = 0, saleType, rentalPeriod }: FormValues): AskingPrice => ({
  amount,
  saleTypeId: saleType?.id,
  rentalPeriod,
});

/** Resolves to whether the form's price may be sent. One that is stored, or was confirmed, is not asked about. */
export function usePriceQuestion(stored?: FormValues): (values: FormValues) => Promise<boolean> {
  const confirmPrices = useConfirmPrices();
  const accepted = useRef(stored && priceOf(stored));

  return async (values) => {
    const price = priceOf(values);
    const { amount, saleTypeId } = accepted.current ?? {};
    if (price.amount === amount && price.saleTypeId === saleTypeId) return true;
    if (!(await confirmPrices([price]))) {
      goToField('amount');
      return false;
    }
    accepted.current = price;
    return true;
  };
}
