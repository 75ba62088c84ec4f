import { ANONYMOUS, failureOf, request, type Credentials } from '@agent-panel/api-client';
import type { SessionAnswer, SessionProfile, SignInInput } from '@agent-panel/validation';
import { clearStoredSession, loadStoredSession, storeSession } from './session-storage';

const REFRESH_LEAD_MS = 300_000;
/** The wait before a failed refresh is tried again. It also keeps a wrong clock from causing a loop. */
const REFRESH_PAUSE_MS = 30_000;
/** In localStorage, for all tabs. It outlasts a sign-out that never reached the server. */
const SIGNED_OUT_KEY = 'signedOut';
const SIGNED_IN_KEY = 'signedIn';

export interface SessionState {
  isRestoring: boolean;
  profile: SessionProfile | null;
  /** One object for the length of one sign-in. */
  credentials: Credentials;
}

export interface Session {
  getState(): SessionState;
  subscribe(listener: () => void): () => void;
  /** Picks up this tab's sign-in, or through the refresh cookie another tab's. */
  restore(): Promise<void>;
  /** Whether `restore` is likely to succeed. A hint for loading code early, and no proof. */
  wasSignedIn(): boolean;
  signIn(input: SignInInput): Promise<SessionProfile>;
  signOut(): Promise<void>;
}

const SIGNED_OUT: SessionState = { isRestoring: false, profile: null, credentials: ANONYMOUS };

const post = <Answer>(action: string, body?: object): Promise<Answer> =>
  request(ANONYMOUS, { url: `/api/auth/${action}`, method: 'POST', body });

export function createSession(): Session {
  const listeners = new Set<() => void>();
  let state: SessionState = { ...SIGNED_OUT, isRestoring: true };
  let token: string | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let refreshing: Promise<void> | null = null;

  function publish(next: SessionState): void {
    state = next;
    for (const listener of listeners) listener();
  }

  function refreshIn(delayMs: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => refresh().catch(() => refreshIn(REFRESH_PAUSE_MS)), delayMs);
  }

  /** Dead once its sign-in ends: a call begun as one account is never repeated as another. */
  function newCredentials(): Credentials {
    const credentials: Credentials = {
      getToken: () => (state.credentials === credentials ? token : null),
      async refresh() {
        if (state.credentials === credentials) await refresh();
        return credentials.getToken();
      },
    };
    return credentials;
  }

  function begin(answer: SessionAnswer, leastDelayMs = REFRESH_PAUSE_MS): void {
    token = answer.token;
    storeSession(answer);
    localStorage.setItem(SIGNED_IN_KEY, 'yes');
    refreshIn(Math.max(Date.parse(answer.expiresAt) - Date.now() - REFRESH_LEAD_MS, leastDelayMs));
    const credentials =
      state.profile?.id === answer.profile.id ? state.credentials : newCredentials();
    publish({ isRestoring: false, profile: answer.profile, credentials });
  }

  function end(): void {
    token = null;
    clearTimeout(timer);
    clearStoredSession();
    localStorage.removeItem(SIGNED_IN_KEY);
    publish(SIGNED_OUT);
  }

  /** Only the server's refusal ends a sign-in. A lost connection rejects, and loses nothing. */
  function refresh(): Promise<void> {
    const before = state;
    refreshing ??= post<SessionAnswer>('refresh')
      .then(
        (answer) => {
          if (state === before) begin(answer);
        },
        (error: unknown) => {
          if (failureOf(error).status !== 401) throw error;
          if (state === before) end();
        },
      )
      .finally(() => (refreshing = null));
    return refreshing;
  }

  addEventListener('storage', ({ key, newValue }) => {
    if (key === SIGNED_OUT_KEY && newValue) end();
  });

  return {
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async restore() {
      if (localStorage.getItem(SIGNED_OUT_KEY)) return end();
      const stored = loadStoredSession();
      return stored ? begin(stored, 0) : refresh().catch(end);
    },
    wasSignedIn: () => localStorage.getItem(SIGNED_IN_KEY) !== null,
    async signIn(input) {
      const answer = await post<SessionAnswer>('signin', input);
      localStorage.removeItem(SIGNED_OUT_KEY);
      begin(answer);
      return answer.profile;
    },
    async signOut() {
      localStorage.setItem(SIGNED_OUT_KEY, 'yes');
      end();
      await post('signout').catch(() => undefined);
    },
  };
}
