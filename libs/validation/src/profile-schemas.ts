import * as z from 'zod';
import { roleId } from './account-schemas';

const themePreference = z.enum(['system', 'light', 'dark']);

export const profileOutput = z.object({
  id: z.int(),
  loginId: z.int(),
  roleId,
  name: z.string(),
  email: z.string(),
  profilePicture: z.string().nullable(),
  themePreference,
  lastLoginDate: z.string().nullable(),
});

/** A field that is left out stays as it is. */
export const profileInput = z.object({ themePreference }).partial();

export type ThemePreference = z.output<typeof themePreference>;
export type Profile = z.output<typeof profileOutput>;
export type ProfileInput = z.input<typeof profileInput>;
