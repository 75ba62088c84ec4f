import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDate, formatNumber } from './formatters';

export interface Format {
  /** "AED 1,850,000" */
  money(amount: number, decimals?: number): string;
  number(value: number, maxDecimals?: number): string;
  /** "14 Mar 2026", of a timestamp in the user's zone, or of a calendar day as it is written. */
  date(iso: string): string;
  dateTime(iso: string): string;
}

function createFormat(language: string): Format {
  const locale = `${language}-AE`;
  // Only the long style names the month in Arabic.
  const dateStyle = language === 'en' ? 'medium' : 'long';
  return {
    money: (amount, decimals = 0) =>
      formatNumber(amount, locale, {
        style: 'currency',
        currency: 'AED',
        currencyDisplay: language === 'en' ? 'code' : 'symbol',
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
      }),
    number: (value, maxDecimals = 2) =>
      formatNumber(value, locale, { maximumFractionDigits: maxDecimals }),
    date: (iso) =>
      formatDate(iso, locale, { dateStyle, timeZone: iso.includes('T') ? undefined : 'UTC' }),
    dateTime: (iso) => formatDate(iso, locale, { dateStyle, timeStyle: 'short' }),
  };
}

export function useFormat(): Format {
  const { language } = useTranslation().i18n;
  return useMemo(() => createFormat(language), [language]);
}
