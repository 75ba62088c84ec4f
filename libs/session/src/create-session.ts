import { ANONYMOUS, failureOf, request, callTo, type Credentials } from '@agent-panel/api-client';
import type { SessionAnswer } from '@agent-panel/validation/core';
import { marks } from './browser-marks';
import type { EndReason, Session, SessionState, SignIn } from './session-state';
import { clearStoredSession, loadStoredSession, storeSession } from './session-storage';

const REFRESH_LEAD_MS = 300_000;
/** The wait before a failed call is tried again. It also keeps a wrong clock from causing a loop. */
const PAUSE_MS = 30_000;

const SIGNED_OUT: SessionState = { isRestoring: false, profile: null, credentials: ANONYMOUS };

export function createSession(): Session {
  const listeners = new Set<() => void>();
  let state: SessionState = { ...SIGNED_OUT, isRestoring: true };
  let token: string | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let refreshing: Promise<void> | null = null;
  let signingOut: Promise<void> | undefined;
  let heldCalls: (() => void)[] = [];

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function publish(next: SessionState): void {
    state = next;
    for (const listener of [...listeners]) listener();
  }

  function resumeCalls(): void {
    const held = heldCalls;
    heldCalls = [];
    for (const resume of held) resume();
    publish(state);
  }

  const nextState = (): Promise<void> =>
    new Promise((resolve) => {
      const stop = subscribe(() => resolve(stop()));
    });

  /** Whose tab this is, whether their sign-in holds or is interrupted. */
  const owner = (): SignIn | undefined =>
    state.profile ? { profile: state.profile, credentials: state.credentials } : state.interrupted;

  function later(task: () => unknown, delayMs = PAUSE_MS): void {
    clearTimeout(timer);
    timer = setTimeout(task, delayMs);
  }

  /** They serve one account: a call begun as one is never repeated as another. */
  function newCredentials(): Credentials {
    const credentials: Credentials = {
      getToken: () => (state.credentials === credentials ? token : null),
      async refresh() {
        if (state.credentials === credentials) await refresh();
        while (state.interrupted?.credentials === credentials) await nextState();
        return credentials.getToken();
      },
      awaitSecondFactor: () =>
        new Promise((resume) => {
          heldCalls.push(resume);
          publish(state);
        }),
    };
    return credentials;
  }

  function begin(answer: SessionAnswer, leastDelayMs = PAUSE_MS): void {
    const { profile, expiresAt } = answer;
    const before = owner();
    token = answer.token;
    storeSession(answer);
    marks.signIn(profile.id);
    later(keepFresh, Math.max(Date.parse(expiresAt) - Date.now() - REFRESH_LEAD_MS, leastDelayMs));
    const credentials = before?.profile.id === profile.id ? before.credentials : newCredentials();
    publish({ isRestoring: false, profile, credentials });
  }

  /** With a reason, the tab stays its owner's. */
  function end(endReason?: EndReason): void {
    token = null;
    clearTimeout(timer);
    clearStoredSession();
    publish({ ...SIGNED_OUT, endReason, interrupted: endReason ? owner() : undefined });
    resumeCalls();
  }

  /** Only the server's answer ends a sign-in. A lost connection rejects, and loses nothing. */
  function refresh(): Promise<void> {
    const before = state;
    refreshing ??= request<SessionAnswer>(ANONYMOUS, callTo('POST /api/auth/refresh'))
      .then(
        (answer) => {
          if (state !== before) return;
          const ownerId = owner()?.profile.id ?? answer.profile.id;
          return ownerId === answer.profile.id ? begin(answer) : end({ cause: 'replaced' });
        },
        (error: unknown) => {
          const { status, errors } = failureOf(error);
          if (status !== 401) throw error;
          if (state !== before) return;
          const hadSignIn = marks.isSignedIn() || owner() !== undefined;
          marks.lapse();
          end(hadSignIn ? { cause: 'refused', message: errors[0]?.message } : undefined);
        },
      )
      .finally(() => (refreshing = null));
    return refreshing;
  }

  function keepFresh(): Promise<void> {
    return refresh().catch((error: unknown) => {
      later(keepFresh);
      if (!state.isRestoring) return;
      publish({ ...SIGNED_OUT, restoreFailure: marks.isSignedIn() ? failureOf(error) : undefined });
    });
  }

  async function deliverSignOut(): Promise<void> {
    if (!marks.owesSignOut()) return;
    signingOut = request(ANONYMOUS, callTo('POST /api/auth/signout')).then(
      marks.confirmSignOut,
      () => later(deliverSignOut),
    );
    await signingOut;
  }

  marks.onChangeElsewhere(() => {
    const ownerId = owner()?.profile.id;
    const accountId = marks.accountId();
    if (!ownerId) return;
    if (!state.profile) {
      if (accountId === ownerId) void keepFresh();
    } else if (marks.isSignedOut()) end({ cause: 'signed-out' });
    else if (accountId && accountId !== ownerId) end({ cause: 'replaced' });
  });

  addEventListener('online', () => void (state.restoreFailure ? keepFresh() : deliverSignOut()));

  return {
    getState: () => state,
    subscribe,
    awaitsSecondFactor: () => heldCalls.length > 0,
    resumeCalls,
    async restore() {
      if (marks.isSignedOut()) {
        end();
        return deliverSignOut();
      }
      const stored = loadStoredSession();
      const isCurrent = stored && stored.profile.id === (marks.accountId() ?? stored.profile.id);
      if (isCurrent) return begin(stored, 0);
      if (!state.isRestoring) publish({ ...SIGNED_OUT, isRestoring: true });
      return keepFresh();
    },
    wasSignedIn: marks.isSignedIn,
    async signIn(input) {
      // A sign-out that arrived after it would end the new sign-in.
      await signingOut;
      const answer = await request<SessionAnswer>(
        ANONYMOUS,
        callTo('POST /api/auth/signin', { body: { ...input, endPrevious: true } }),
      );
      begin(answer);
      return answer.profile;
    },
    async signOut() {
      marks.signOut();
      end();
      await deliverSignOut();
    },
  };
}
