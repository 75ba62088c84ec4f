import { isPriceOnRequest, isRental, type RentalPeriod } from '@agent-panel/domain/listings';
import { useTranslation } from 'react-i18next';
import { useFormat } from '@agent-panel/ui/core';

export interface Priced {
  amount: number;
  saleType?: { id: number | null } | null;
  rentalPeriod?: RentalPeriod | null;
  numOfCheques?: number | null;
}

/** "AED 1,850,000", or of a rental "AED 95,000 / year, 4 cheques". A term never given is left out. */
export function usePrice(): (listing: Priced) => string {
  const { t } = useTranslation();
  const format = useFormat();

  return ({ amount, saleType, rentalPeriod, numOfCheques }) => {
    if (isPriceOnRequest(amount)) return t('Price on request');
    const price = format.money(amount);
    if (!isRental(saleType?.id)) return price;
    const perPeriod = {
      year: t('{{price}} / year', { price }),
      month: t('{{price}} / month', { price }),
      week: t('{{price}} / week', { price }),
      day: t('{{price}} / day', { price }),
    };
    const rent = rentalPeriod ? perPeriod[rentalPeriod] : price;
    if (!numOfCheques) return rent;
    return t('{{rent}}, {{count}} cheques', {
      rent,
      count: numOfCheques,
      defaultValue_one: '{{rent}}, 1 cheque',
    });
  };
}
