import * as z from 'zod';
import { newAccountInput, newPassword, signInInput } from './account-schemas';
import { text } from './field-schemas';

/** The secret of an emailed link. It stands after `#` there, and in a body here, so no log keeps it. */
export const linkInput = z.object({ token: z.string().min(1).max(100) });

export const forgotInput = signInInput.pick({ email: true });
export const resetInput = linkInput.extend({ password: newPassword });
export const joinInput = resetInput.extend({ name: newAccountInput.shape.name });

export const invitedAnswer = z.object({ email: z.string(), agencyName: z.string() });

export const signInRecord = z.object({
  id: z.string(),
  device: z.string().nullable().describe("The browser's User-Agent"),
  createdAt: z.string().nullable(),
  lastUsedAt: z.string(),
  isCurrent: z.boolean(),
});

export const passwordProof = signInInput.pick({ password: true });
export const codeInput = z.object({ code: text('Code', 40) });
export const secondFactorSecret = z.object({ secret: z.string(), uri: z.string() });
export const recoveryCodes = z.object({ codes: z.array(z.string()) });

export type JoinInput = z.output<typeof joinInput>;
export type Invited = z.output<typeof invitedAnswer>;
export type SignInRecord = z.output<typeof signInRecord>;
export type SecondFactorSecret = z.output<typeof secondFactorSecret>;
