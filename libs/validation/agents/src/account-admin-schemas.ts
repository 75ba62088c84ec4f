import * as z from 'zod';
import { newPassword, roleId, optional, text, pageQuery } from '@agent-panel/validation/core';

export const accountQuery = pageQuery.extend({
  roleId: z.coerce.number().pipe(roleId).optional(),
  search: optional(text('Search text', 200)).describe('Part of a name or an email'),
});

export const accountOutput = z.object({
  id: z.int(),
  name: z.string(),
  email: z.string(),
  roleId,
  profilePicture: z.string().nullable(),
  isActive: z.boolean(),
  lastLoginDate: z.string().nullable(),
});

export const activationInput = z.object({ isActive: z.boolean() });
export const passwordResetInput = z.object({ password: newPassword });

export type AccountQuery = z.output<typeof accountQuery>;
export type Account = z.output<typeof accountOutput>;
