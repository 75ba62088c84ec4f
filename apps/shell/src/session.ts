import { createSession, type SessionState } from '@agent-panel/session';
import { useSyncExternalStore } from 'react';

export const session = createSession();

export function useSession(): SessionState {
  return useSyncExternalStore(session.subscribe, session.getState);
}
