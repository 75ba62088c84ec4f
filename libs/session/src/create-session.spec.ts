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

beforeEach(() => {
  jest.useFakeTimers();
  window.XMLHttpRequest = FakeRequest;
  calls = [];
  sessionStorage.clear();
  localStorage.clear();
});

afterEach(() => jest.clearAllTimers());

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

it('never repeats a call as another account that has since signed in from another tab', async () => {
  const { credentials } = (await signedIn()).getState();
  server = (url, token) =>
    url.endsWith('refresh')
      ? answer('other', 2)
      : [token === 'other' ? 200 : 401, { message: 'No' }];
  await expect(request(credentials, { url: '/a' })).rejects.toThrow('No');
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
