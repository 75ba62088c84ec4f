import { ruleMessage } from '@agent-panel/domain/core';
import { MONEY_LIMITS } from '@agent-panel/domain/deals';
import { id, optional, text, wholeNumber } from '@agent-panel/validation/core';
import * as z from 'zod';
import { day, money } from './shared-fields';

const cheque = z.object({
  dueOn: day('Date'),
  amount: money('Amount', 0.01),
  number: optional(text('Cheque number', MONEY_LIMITS.label)),
});

export const tenancyInput = z
  .object({
    startsOn: day('Starts on'),
    endsOn: day('Ends on').describe('Its last day'),
    rent: money('Rent a year').optional().describe("It becomes the deal's price"),
    cheques: z
      .union(
        [
          wholeNumber('Cheques', 0, MONEY_LIMITS.cheques),
          z
            .array(cheque)
            .max(
              MONEY_LIMITS.cheques,
              ruleMessage('There can be at most {{limit}}.', { limit: MONEY_LIMITS.cheques }),
            ),
        ],
        'Give each cheque a date and an amount.',
      )
      .default([])
      .describe('Each cheque, or how many equal ones'),
    deposit: optional(money('Deposit', 0)),
    ejariNumber: optional(text('Ejari number', MONEY_LIMITS.label)),
  })
  .refine(({ startsOn, endsOn }) => startsOn < endsOn, {
    path: ['endsOn'],
    message: 'A tenancy must end after it starts.',
  });

export const tenancyOutput = z.object({
  startsOn: z.string(),
  endsOn: z.string(),
  cheques: z.array(
    z.object({ dueOn: z.string(), amount: z.number(), number: z.string().nullable() }),
  ),
  deposit: z.number().nullable(),
  ejariNumber: z.string().nullable(),
});

export const renewalInput = z
  .object({
    listingId: optional(id).describe('A tenanted listing'),
    dealId: optional(id).describe('Or a won lease'),
  })
  .refine(({ listingId, dealId }) => (listingId === null) !== (dealId === null), {
    path: ['listingId'],
    message: 'Name either a property or a deal.',
  });

export const dueRenewal = z.object({
  listingId: z.int().nullable().describe('Set for a listing whose tenancy the caller sees'),
  dealId: z.int().nullable().describe("Set for any other lease of the caller's"),
  name: z.string(),
  tenancyEnd: z.string(),
  noticeBy: z.string().nullable().describe("Null where the emirate's period is not known"),
});

export type TenancyInput = z.output<typeof tenancyInput>;
export type Tenancy = z.output<typeof tenancyOutput>;
export type RenewalInput = z.output<typeof renewalInput>;
export type DueRenewal = z.output<typeof dueRenewal>;
