import { request } from '@agent-panel/api-client';
import { createSession } from './create-session';

const MINUTE = 60_000;

/** Stands in for the network: `server(url, token)` returns [status, body], or throws for a lost connection. */
let server;
let calls;

class FakeRequest {
  headers = {};
  open = (_method, url) => (this.url = url);
  setRequestHeader = (name, value) => (this.headers[name] = value);
  async send() {
    calls.push(this.url);
    try {
      const [status, body] = await server(this.url, this.headers.Authorization?.slice(7));
      Object.assign(this, { status, response: JSON.stringify(body ?? null) }).onload();
    } catch {
      this.onerror();
    }
  }
}

const answer = (token, id = 1) => [
  200,
  { token, expiresAt: new Date(Date.now() + 30 * MINUTE).toISOString(), profile: { id, role: 5 } },
];
const refreshes = () => calls.filter((url) => url.endsWith('refresh')).length;

async function signedIn() {
  const session = createSession();
  server = () => answer('first');
  await session.signIn({ email: 'agent@example.com', password: 'secret' });
  return session;
}

function setInOtherTab(key, value) {
  localStorage.setItem(key, value);
  dispatchEvent(new StorageEvent('storage', { key }));
}

beforeEach(() => {
  jest.spyOn(window, 'addEventListener');
  jest.useFakeTimers();
  window.XMLHttpRequest = FakeRequest;
  calls = [];
  sessionStorage.clear();
  localStorage.clear();
});

afterEach(() => {
  jest.clearAllTimers();
  for (const listening of window.addEventListener.mock.calls) removeEventListener(...listening);
});

it('refreshes five minutes before the token expires', async () => {
  const session = await signedIn();
  server = () => answer('second');
  await jest.advanceTimersByTimeAsync(25 * MINUTE - 1);
  expect(refreshes()).toBe(0);
  await jest.advanceTimersByTimeAsync(1);
  expect(session.getState().credentials.getToken()).toBe('second');
});

it('shares one refresh among calls that get a 401 together', async () => {
  const { credentials } = (await signedIn()).getState();
  server = (url, token) =>
    url.endsWith('refresh') ? answer('second') : [token === 'second' ? 200 : 401, url];
  expect(await Promise.all(['/a', '/b', '/c'].map((url) => request(credentials, { url })))).toEqual(
    ['/a', '/b', '/c'],
  );
  expect(refreshes()).toBe(1);
});

it('repeats a call only once', async () => {
  const { credentials } = (await signedIn()).getState();
  server = (url) => (url.endsWith('refresh') ? answer('second') : [401, { message: 'No' }]);
  await expect(request(credentials, { url: '/a' })).rejects.toThrow('No');
  expect(calls.filter((url) => url === '/a')).toHaveLength(2);
});

describe('a call that meets an ended sign-in', () => {
  async function interrupted(refreshAnswer) {
    const session = await signedIn();
    const { credentials } = session.getState();
    server = (url) => (url.endsWith('refresh') ? refreshAnswer : [401, { message: 'No' }]);
    const outcome = request(credentials, { url: '/a' }).catch(({ message }) => message);
    await jest.advanceTimersByTimeAsync(1);
    return { session, credentials, outcome };
  }

  async function signInAs(session, id) {
    server = (url, token) => (url === '/a' ? [200, token] : answer('next', id));
    await session.signIn({});
  }

  it.each([
    [[401], { cause: 'refused' }],
    [[401, { errors: [{ message: 'Password changed.' }] }], { message: 'Password changed.' }],
    [answer('other', 2), { cause: 'replaced' }],
  ])('says why, and goes on when the same account is back', async (refreshAnswer, endReason) => {
    const { session, credentials, outcome } = await interrupted(refreshAnswer);
    expect(session.getState()).toMatchObject({ profile: null, endReason });
    await signInAs(session, 1);
    expect(await outcome).toBe('next');
    expect(session.getState().credentials).toBe(credentials);
  });

  it('is never repeated as another account', async () => {
    const { session, credentials, outcome } = await interrupted([401]);
    await signInAs(session, 2);
    expect(await outcome).toBe('No');
    await signInAs(session, 1);
    expect(credentials.getToken()).toBeNull();
  });
});

it.each([
  ['signedOut', 'yes', { cause: 'signed-out' }],
  ['signedIn', '2', { cause: 'replaced' }],
])('pauses when another tab sets %s, until its account is back', async (key, value, endReason) => {
  const session = await signedIn();
  const { credentials } = session.getState();
  setInOtherTab(key, value);
  expect(session.getState()).toMatchObject({ profile: null, endReason });
  expect(credentials.getToken()).toBeNull();

  localStorage.clear();
  setInOtherTab('signedIn', '1');
  await jest.advanceTimersByTimeAsync(1);
  expect(credentials.getToken()).toBe('first');
});

it('does not take a failure at load for a sign-out, and recovers with the network', async () => {
  await signedIn();
  sessionStorage.clear();
  server = () => [503];
  const reloaded = createSession();
  await reloaded.restore();
  expect(reloaded.getState()).toMatchObject({ restoreFailure: { status: 503 } });

  server = () => answer('second');
  dispatchEvent(new Event('online'));
  await jest.advanceTimersByTimeAsync(1);
  expect(reloaded.getState().profile.id).toBe(1);
});

it('delivers a sign-out that was made offline, once', async () => {
  const session = await signedIn();
  server = () => Promise.reject(new Error('offline'));
  await session.signOut();
  expect(session.getState().interrupted).toBeUndefined();

  server = () => [204];
  calls = [];
  dispatchEvent(new Event('online'));
  await jest.advanceTimersByTimeAsync(2 * MINUTE);
  await createSession().restore();
  expect(calls).toEqual(['/api/auth/signout']);
});

it('stays signed in through a lost connection, and signs out when the refresh is refused', async () => {
  const session = await signedIn();
  server = () => Promise.reject(new Error('offline'));
  await jest.advanceTimersByTimeAsync(26 * MINUTE);
  expect(session.getState().profile).not.toBeNull();

  server = () => [401];
  await jest.advanceTimersByTimeAsync(MINUTE);
  expect(session.getState().profile).toBeNull();
  expect(sessionStorage).toHaveLength(0);
});

it('refreshes when the stored profile is invalid', async () => {
  await signedIn();
  sessionStorage.setItem('profileData', '{');
  const reloaded = createSession();
  await reloaded.restore();
  expect([refreshes(), reloaded.getState().profile.id]).toEqual([1, 1]);
});

it('stays signed out when the sign-out never reached the server', async () => {
  const session = await signedIn();
  server = (url) =>
    url.endsWith('signout') ? Promise.reject(new Error('offline')) : answer('second');
  await session.signOut();
  const reloaded = createSession();
  await reloaded.restore();
  expect(reloaded.getState()).toMatchObject({ isRestoring: false, profile: null });
});
