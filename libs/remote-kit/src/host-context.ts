import type { Permission } from '@agent-panel/domain/core';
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

/** Whether to offer an action. The server has decided, and checks again when it is asked. */
export const useCan = (permission: Permission): boolean => useHost().grants.includes(permission);
