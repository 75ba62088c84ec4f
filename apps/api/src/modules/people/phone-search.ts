import { parseDigits, parsePhoneNumberWithError } from 'libphonenumber-js';

/** A number as it is dialled from abroad and at home: `00971501234567 0501234567`. */
export function phoneSpellings(international: string): string {
  const national = parsePhoneNumberWithError(international).formatNational();
  return `00${parseDigits(international)} ${parseDigits(national)}`;
}

/** The digits to look for among `phoneSpellings`, or null if the text is not part of a number. */
export function phoneFragment(typed: string): string | null {
  // A number copied from a chat or a contact card carries invisible direction marks.
  const text = typed.replace(/\p{Cf}/gu, '').trim();
  const digits = parseDigits(text);
  if (!digits || !/^[\p{Nd}\p{Pd}\s+().]+$/u.test(text)) return null;
  // "+971 (0)50" keeps a zero that is not dialled.
  return (text.startsWith('+') ? `00${digits}` : digits).replace(/^(00)?9710/, '00971');
}
