import { ROLE, ruleMessage } from '@agent-panel/domain/core';
import * as z from 'zod';
import { text } from './field-schemas';

export const MIN_PASSWORD_LENGTH = 10;
const MAX_PASSWORD_LENGTH = 200;

export const roleId = z.literal(Object.values(ROLE));

export const signInInput = z.object({
  email: text('Email', 254).toLowerCase(),
  password: z
    .string('Password is required.')
    .min(1, 'Password is required.')
    .max(MAX_PASSWORD_LENGTH),
  code: z.string().max(40).optional().describe('Of the second factor, or a recovery code'),
  endPrevious: z.boolean().optional().describe('Ends the sign-in whose cookie this one replaces'),
});

export const newPassword = z
  .string('Password is required.')
  .min(
    MIN_PASSWORD_LENGTH,
    ruleMessage('Password must have at least {{limit}} characters.', {
      limit: MIN_PASSWORD_LENGTH,
    }),
  )
  .max(
    MAX_PASSWORD_LENGTH,
    ruleMessage('Password can have at most {{limit}} characters.', { limit: MAX_PASSWORD_LENGTH }),
  );

export const passwordChange = z.object({
  currentPassword: signInInput.shape.password,
  newPassword,
});

export const newAccountInput = z.object({
  email: text('Email', 254)
    .toLowerCase()
    .pipe(z.email('Email must be an address such as name@example.com.')),
  name: text('Name', 120),
  roleId,
  password: newPassword,
});

export const sessionAnswer = z.object({
  token: z.string(),
  expiresAt: z.iso.datetime(),
  profile: z.object({
    id: z.int(),
    role: roleId,
    agencyId: z.int().nullable(),
    developerId: z.int().nullable(),
  }),
});

export type SignInInput = z.output<typeof signInInput>;
export type PasswordChange = z.output<typeof passwordChange>;
export type NewAccountInput = z.output<typeof newAccountInput>;
export type SessionAnswer = z.output<typeof sessionAnswer>;
export type SessionProfile = SessionAnswer['profile'];
