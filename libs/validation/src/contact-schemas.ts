import parsePhoneNumber from 'libphonenumber-js';
import * as z from 'zod';
import { text } from './field-schemas';

export function emailAddress(label: string): z.ZodType<string> {
  return text(label, 254).pipe(z.email(`${label} must be an address such as name@example.com.`));
}

/** Gives the international form, `+971 50 123 4567`. A number without a country code is a UAE one. */
export function phoneNumber(label: string): z.ZodType<string> {
  return text(label, 40).transform((typed, context) => {
    // A number copied from a chat or a contact card carries invisible direction marks.
    const visible = typed.replace(/\p{Cf}/gu, '');
    const phone = parsePhoneNumber(visible, { defaultCountry: 'AE', extract: false });
    if (phone?.isValid() && !phone.ext) return phone.formatInternational();
    context.addIssue(`${label} must be a number such as 050 123 4567 or +971 50 123 4567.`);
    return z.NEVER;
  });
}
