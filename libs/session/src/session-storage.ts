import type { SessionAnswer, SessionProfile } from '@agent-panel/validation/core';

const KEYS = { token: 'token', expiresAt: 'tokenExpiry', profile: 'profileData' };

function parseProfile(json: string | null): SessionProfile | null {
  try {
    const profile = JSON.parse(json ?? '') as SessionProfile;
    return Number.isInteger(profile.id) && Number.isInteger(profile.role) ? profile : null;
  } catch {
    return null;
  }
}

export function loadStoredSession(): SessionAnswer | null {
  const token = sessionStorage.getItem(KEYS.token);
  const expiresAt = sessionStorage.getItem(KEYS.expiresAt) ?? '';
  const profile = parseProfile(sessionStorage.getItem(KEYS.profile));
  return token && profile && Date.parse(expiresAt) > Date.now()
    ? { token, expiresAt, profile }
    : null;
}

export function storeSession({ token, expiresAt, profile }: SessionAnswer): void {
  sessionStorage.setItem(KEYS.token, token);
  sessionStorage.setItem(KEYS.expiresAt, expiresAt);
  sessionStorage.setItem(KEYS.profile, JSON.stringify(profile));
}

export function clearStoredSession(): void {
  for (const key of Object.values(KEYS)) sessionStorage.removeItem(key);
}
