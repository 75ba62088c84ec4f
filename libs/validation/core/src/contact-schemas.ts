import { ruleMessage } from '@agent-panel/domain/core';
import * as z from 'zod';
import { text, webUrl } from './field-schemas';
import { completeLink } from './read-link';
import { readPhone } from './read-phone';

export function emailAddress(label: string): z.ZodType<string> {
  return text(label, 254).pipe(
    z.email(ruleMessage('{{label}} must be an address such as name@example.com.', { label })),
  );
}

/** Gives the international form, `+971 50 123 4567`. A number without a country code is a UAE one. */
export function phoneNumber(label: string): z.ZodType<string> {
  return text(label, 40).transform((typed, context) => {
    const phone = readPhone(typed);
    if (phone) return phone;
    context.addIssue(
      ruleMessage('{{label}} must be a number such as 050 123 4567 or +971 50 123 4567.', {
        label,
      }),
    );
    return z.NEVER;
  });
}

/** A web address as people write it, with or without `https://`. */
export function typedLink(label: string, options?: { needsPath: boolean }): z.ZodType<string> {
  const complete = (typed: unknown): unknown =>
    typeof typed === 'string' ? completeLink(typed, options) : typed;
  return z.preprocess(complete, webUrl(label));
}
