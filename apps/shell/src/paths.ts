import { ROLE, type RoleId } from '@agent-panel/domain/core';

export const PATHS = {
  agentSignIn: '/agentSignin',
  signIn: '/signin',
  forgotPassword: '/forgot-password',
  resetPassword: '/reset-password',
  join: '/join',
  dashboard: '/dashboard',
  desk: '/desk',
} as const;

export const isSignInPath = (path: string): boolean =>
  path === PATHS.agentSignIn || path === PATHS.signIn;

export function homeOf(role: RoleId): string {
  return role === ROLE.agent ? PATHS.dashboard : PATHS.desk;
}

/** What a redirect tells the sign-in page. */
export interface SignInState {
  /** The address that was asked for, to return to. */
  from?: string;
  /** The account that alone may return there. */
  fromOwner?: number;
  /** What the section that was open says of a lost sign-in. */
  notice?: string;
  /** Why someone who is signed in was sent here. */
  problem?: 'role' | 'profile';
}
