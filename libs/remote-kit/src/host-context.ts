import type { SessionProfile } from '@agent-panel/validation/core';
import { createContext, useContext } from 'react';
import type { Host } from './contract';

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error('useHost was called outside a view or a slot');
  return host;
}

/** For sections, which the shell shows only to someone who is signed in. */
export function useSignedIn(): SessionProfile {
  const { profile } = useHost().session;
  if (!profile) throw new Error('Agent ID not found. Please log in again.');
  return profile;
}
