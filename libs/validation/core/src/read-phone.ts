import parsePhoneNumber, { parseDigits } from 'libphonenumber-js';

/** With fewer, it may as well be another country's local number, whose first digits are no country code. */
const LEAST_DIGITS_WITHOUT_PLUS = 11;

function international(text: string): string | null {
  const phone = parsePhoneNumber(text, { defaultCountry: 'AE', extract: false });
  return phone?.isValid() && !phone.ext ? phone.formatInternational() : null;
}

/** A UAE number, or any country's with its code, as `+971 50 123 4567`. Null if it is neither. */
export function readPhone(typed: string): string | null {
  // A number copied from a chat or a contact card carries invisible direction marks.
  const text = typed.replace(/\p{Cf}/gu, '').trim();
  const mayLackPlus = parseDigits(text).length >= LEAST_DIGITS_WITHOUT_PLUS;
  return international(text) ?? (mayLackPlus ? international(`+${text}`) : null);
}
