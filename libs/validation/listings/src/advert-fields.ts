import {
  AVAILABILITIES,
  MAX_CHEQUES,
  PERMIT_AUTHORITIES,
  RENTAL_PERIODS,
} from '@agent-panel/domain/listings';
import { foldForSearch, ruleMessage } from '@agent-panel/domain/core';
import * as z from 'zod';
import { calendarDate, clearable, text, webUrl, wholeNumber } from '@agent-panel/validation/core';

export const MAX_CODE_LENGTH = 50;
/** What the largest QR code holds at medium error correction. */
const QR_CODE_BYTES = 2331;

/** Text, never a number: real ones have leading zeros, letters and hyphens. */
const code = (label: string): z.ZodString =>
  text(label, MAX_CODE_LENGTH).refine(
    (value) => value === '' || /[\p{L}\p{N}]/u.test(foldForSearch(value)),
    ruleMessage('{{label}} must have a letter or a digit.', { label }),
  );

const oneOf = <const Values extends readonly string[]>(label: string, values: Values) =>
  z.enum(
    values,
    ruleMessage('{{label}} must be one of {{value}}.', { label, value: values.join(', ') }),
  );

/** The terms on which a home is advertised: its reference, permit, rent and availability. */
export const advertFields = {
  reference: code('Reference'),
  permitNumber: code('Permit Number'),
  permitAuthority: oneOf('Permit Authority', PERMIT_AUTHORITIES),
  permitExpiry: calendarDate('Permit Expiry'),
  permitUrl: webUrl('Validation Link').refine(
    (link) => new Blob([link]).size <= QR_CODE_BYTES,
    'Validation Link is too long for a QR code.',
  ),
  rentalPeriod: oneOf('Rental Period', RENTAL_PERIODS),
  numOfCheques: wholeNumber('Cheques', 1, MAX_CHEQUES),
  availability: oneOf('Availability', AVAILABILITIES),
};

/** A client that does not know these fields leaves them out, which leaves them as they are. */
export const advertInput = z.object({
  reference: clearable(advertFields.reference).describe(
    'Unique per agent, ignoring case. When blank, a new property gets one and a saved one keeps its own',
  ),
  permitNumber: clearable(advertFields.permitNumber),
  permitAuthority: clearable(advertFields.permitAuthority),
  permitExpiry: clearable(advertFields.permitExpiry),
  permitUrl: clearable(advertFields.permitUrl),
  rentalPeriod: clearable(advertFields.rentalPeriod),
  numOfCheques: clearable(advertFields.numOfCheques),
  availability: clearable(advertFields.availability),
});

export const availabilityInput = z.object({ availability: advertFields.availability });

export type AdvertInput = z.output<typeof advertInput>;
