import { askAhead } from '@agent-panel/api-client';
import { ROLE } from '@agent-panel/domain/core';
import { homeOf } from './paths';
import { session } from './session';

export const PROFILE_URL = '/api/profile';
export const COUNTS_URL = '/api/property/counts';

/** Makes the workspace's first calls the moment that the sign-in is restored, while its code loads. */
export function makeFirstCallsEarly(): void {
  const stop = session.subscribe(() => {
    stop();
    const { profile, credentials } = session.getState();
    if (!profile || homeOf(profile.role) !== location.pathname) return;
    askAhead(credentials, profile.role === ROLE.agent ? [PROFILE_URL, COUNTS_URL] : [PROFILE_URL]);
  });
}
