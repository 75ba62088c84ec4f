import {
  isUnlikelyPrice,
  ON_OFFER,
  roiAtPrice,
  termsThatApply,
} from '@agent-panel/domain/listings';
import { phrase, type Message } from '@agent-panel/domain/core';
import type { ColumnName, ListingValues } from './columns';
import { PICTURE_COLUMNS } from './own-listings';

const VIDEO =
  /\.(mp4|m4v|mov|avi|wmv|webm|mkv)([?#]|$)|^https?:\/\/(www\.|m\.)?(youtube\.com|youtu\.be|vimeo\.com)\//i;
const SALE_TERMS = [
  'offeringTypeId',
  'preHandoverPaymentPCT',
  'constructionStatusId',
  'saleStartDate',
  'paymentPlanDetails',
] as const;

export const isVideoLink = (url: string): boolean => VIDEO.test(url);

const isInEmirates = (latitude: number, longitude: number): boolean =>
  latitude > 22 && latitude < 27 && longitude > 51 && longitude < 57;

/** Notes what is valid and yet probably a slip. What a listing already holds is not questioned. */
export function noteDoubts(
  values: ListingValues,
  saved: ListingValues | undefined,
  note: (column: ColumnName, message: Message) => void,
): void {
  const isNew = (name: keyof ListingValues): boolean => values[name] !== saved?.[name];
  const { latitude, longitude, amount, availability, saleTypeId } = values;

  const isMoved = isNew('latitude') || isNew('longitude');
  if (isMoved && latitude !== null && longitude !== null && !isInEmirates(latitude, longitude)) {
    note(
      'latitude',
      isInEmirates(longitude, latitude)
        ? 'Latitude and longitude look swapped: as given, the pin is outside the UAE.'
        : 'This pin is outside the UAE.',
    );
  }
  if (isNew('amount') && amount !== null && isUnlikelyPrice({ ...values, amount }))
    note(
      'amount',
      phrase('This price is only AED {{amount}}. If more is meant, write it as in 1.2M.', {
        amount,
      }),
    );
  if (saved?.amount && amount && !isNew('roi') && !values.projectIdOfThis) {
    const roi = roiAtPrice(saved.roi, { ...saved, amount: saved.amount }, { amount, saleTypeId });
    if (roi !== values.roi)
      note('roi', 'The price changes, but this ROI stays as it was. Check it.');
  }

  for (const column of PICTURE_COLUMNS) {
    if (isNew(column) && isVideoLink(values[column] ?? ''))
      note(column, 'This is a video, and only a picture can be shown here.');
  }
  // A unit's terms are its project's, not the file's.
  const shown = values.projectIdOfThis ? values : termsThatApply(values);
  for (const column of SALE_TERMS) {
    if (isNew(column) && shown[column] !== values[column])
      note(column, 'This value is for a sale, so a rental does not show it.');
  }
  const wasGone = saved?.availability && !ON_OFFER.includes(saved.availability);
  if (wasGone && availability && ON_OFFER.includes(availability))
    note('availability', 'This puts the property back on offer.');
}
