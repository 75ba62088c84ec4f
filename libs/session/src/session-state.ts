import type { ApiFailure, Credentials } from '@agent-panel/api-client';
import type { SessionProfile, SignInInput } from '@agent-panel/validation/core';

export interface SignIn {
  profile: SessionProfile;
  credentials: Credentials;
}

export interface EndReason {
  /** The server refused it, or another tab signed out or signed in as someone else. */
  cause: 'refused' | 'signed-out' | 'replaced';
  /** The server's explanation, where it has one. */
  message?: string;
}

export interface SessionState {
  isRestoring: boolean;
  profile: SessionProfile | null;
  /** One object until its account signs out in this tab, or another signs in here. */
  credentials: Credentials;
  /** The server could not say whether the sign-in still holds. `restore` asks again. */
  restoreFailure?: ApiFailure;
  /** Why the last sign-in ended, unless it was by signing out in this tab. */
  endReason?: EndReason;
  /** The sign-in that so ended. Its calls wait, and go on if the same account signs in again. */
  interrupted?: SignIn;
}

export interface Session {
  getState(): SessionState;
  subscribe(listener: () => void): () => void;
  /** Whether calls wait for two-step sign-in to be set up. */
  awaitsSecondFactor(): boolean;
  /** Lets them go on. */
  resumeCalls(): void;
  /** Picks up this tab's sign-in, or through the refresh cookie another tab's. */
  restore(): Promise<void>;
  /** Whether `restore` is likely to succeed. A hint for loading code early, and no proof. */
  wasSignedIn(): boolean;
  /** A browser has one sign-in, so this ends the one before it, in every tab. */
  signIn(input: SignInInput): Promise<SessionProfile>;
  /** Takes effect at once. If the server cannot be told now, it is told as soon as it can be. */
  signOut(): Promise<void>;
}
