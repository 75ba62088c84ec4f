import { ruleMessage } from '@agent-panel/domain/core';
import * as z from 'zod';

/** A moment with its offset, given back in UTC so that stored times sort as text. */
export function instant(label: string): z.ZodType<string, string> {
  return z.iso
    .datetime({
      offset: true,
      error: ({ input }) =>
        input == null || input === ''
          ? ruleMessage('{{label}} is required.', { label })
          : ruleMessage(
              '{{label}} must be a time with its offset, such as 2027-06-05T16:30:00+04:00.',
              { label },
            ),
    })
    .transform((written) => new Date(written).toISOString())
    .refine(
      (utc) => utc.startsWith('20'),
      ruleMessage('{{label}} must be between the years 2000 and 2099.', { label }),
    );
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const zoneQuery = z.object({
  timeZone: z
    .string()
    .refine(isTimeZone, 'Time zone must be a name such as Asia/Dubai.')
    .default('Asia/Dubai')
    .describe("The caller's IANA zone, which decides when a day and a week begin"),
});
