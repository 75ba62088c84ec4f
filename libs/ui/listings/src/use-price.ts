import { isPriceOnRequest, isRental, type RentalPeriod } from '@agent-panel/domain/listings';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { useFormat } from '@agent-panel/ui/core';

export interface Priced {
  amount: number;
  saleType?: { id: number | null } | null;
  rentalPeriod?: RentalPeriod | null;
  numOfCheques?: number | null;
}

function withPeriod(t: TFunction, price: string, period?: RentalPeriod | null): string {
  const perPeriod = {
    year: t('{{price}} / year', { price }),
    month: t('{{price}} / month', { price }),
    week: t('{{price}} / week', { price }),
    day: t('{{price}} / day', { price }),
  };
  return period ? perPeriod[period] : price;
}

/** "AED 1,250 per sqft", or of a rent "AED 7.50 per sqft / month". */
export function usePricePerSqft(): (amount: number, period?: RentalPeriod | null) => string {
  const { t } = useTranslation();
  const format = useFormat();
  return (amount, period) =>
    withPeriod(
      t,
      t('{{price}} per sqft', { price: format.money(amount, amount < 20 ? 2 : 0) }),
      period,
    );
}

/** "AED 1,850,000", or of a rental "AED 95,000 / year, 4 cheques". A term never given is left out. */
export function usePrice(): (listing: Priced) => string {
  const { t } = useTranslation();
  const format = useFormat();

  return ({ amount, saleType, rentalPeriod, numOfCheques }) => {
    if (isPriceOnRequest(amount)) return t('Price on request');
    const price = format.money(amount);
    if (!isRental(saleType?.id)) return price;
    const rent = withPeriod(t, price, rentalPeriod);
    if (!numOfCheques) return rent;
    return t('{{rent}}, {{count}} cheques', {
      rent,
      count: numOfCheques,
      defaultValue_one: '{{rent}}, 1 cheque',
    });
  };
}
