import { askAhead, callTo } from '@agent-panel/api-client';
import { ROLE } from '@agent-panel/domain/core';
import { homeOf } from './paths';
import { session } from './session';

export const PROFILE_URL = callTo('GET /api/profile').url;
export const COUNTS_URL = callTo('GET /api/property/counts').url;

/** Makes the workspace's first calls the moment that the sign-in is restored, while its code loads. */
export function makeFirstCallsEarly(): void {
  const stop = session.subscribe(() => {
    stop();
    const { profile, credentials } = session.getState();
    if (!profile || homeOf(profile.role) !== location.pathname) return;
    askAhead(credentials, profile.role === ROLE.agent ? [PROFILE_URL, COUNTS_URL] : [PROFILE_URL]);
  });
}
